// Grows and sorts the lists that context.h declares.
#include "pe/base/context.h"
#include <string.h>

enum { FIRST_ROOM = 4 };

// A list's room is the next power of two, so it need not be stored.
void *make_room(Context *context, void *items, size_t count, size_t size) {
    bool full = count == 0 || (count >= FIRST_ROOM && (count & (count - 1)) == 0);
    uint8_t *larger = full ? allocate_raw(context, (count ? 2 * count : FIRST_ROOM) * size) : NULL;
    if (!larger) {
        return items;
    }
    store_bytes(larger, bytes_of(items, count * size));
    return larger;
}

static void merge_sort(uint8_t *items, uint8_t *spare, size_t count, size_t size,
                       bool (*before)(const void *a, const void *b)) {
    if (count < 2) {
        return;
    }
    uint8_t *right = items + count / 2 * size;
    const uint8_t *right_end = items + count * size;
    merge_sort(items, spare, count / 2, size, before);
    merge_sort(right, spare, count - count / 2, size, before);
    if (!before(right, right - size)) {
        return;
    }
    memcpy(spare, items, count / 2 * size);
    uint8_t *left = spare;
    for (uint8_t *out = items; out != right; out += size) {
        if (right != right_end && before(right, left)) {
            memcpy(out, right, size);
            right += size;
        } else {
            memcpy(out, left, size);
            left += size;
        }
    }
}

bool sort(Context *context, void *items, size_t count, size_t size,
          bool (*before)(const void *a, const void *b)) {
    Mark mark = context_mark(context);
    uint8_t *spare = allocate_raw(context, count / 2 * size);
    if (spare) {
        merge_sort(items, spare, count, size, before);
    }
    // Touching new memory is slow, so what comes next uses this again.
    context_release(context, mark);
    return spare != NULL;
}
