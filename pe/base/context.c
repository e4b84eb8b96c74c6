// The arena, the kept error, and lists in the arena.
#include "pe/base/context.h"

#include <string.h>

enum { BLOCK_SIZE = 1024 * 1024, ALIGNMENT = 16, FIRST_ROOM = 4 };

// Heads each piece of memory that the allocator gave, padded to ALIGNMENT.
typedef struct Block {
    struct Block *next;
} Block;

void context_open(Context *context, Allocator allocator) {
    *context = (Context){.allocator = allocator};
}

Mark context_mark(const Context *context) {
    return (Mark){
        .blocks = context->blocks, .free = context->free, .free_size = context->free_size};
}

void context_release(Context *context, Mark mark) {
    while (context->blocks != mark.blocks) {
        Block *next = context->blocks->next;
        context->allocator.release(context->blocks);
        context->blocks = next;
    }
    context->free = mark.free;
    context->free_size = mark.free_size;
}

void context_close(Context *context) {
    context_release(context, (Mark){0});
}

bool fail(Context *context, Status status, const char *format, ...) {
    if (!failed(context)) {
        Text text = text_in(context->message, sizeof context->message);
        va_list values;
        va_start(values, format);
        text_format_list(&text, format, values);
        va_end(values);
        context->status = status;
    }
    return false;
}

// The room that is left after the error's message.
static Text end_of_message(Context *context) {
    size_t size = strlen(context->message);
    return text_in(context->message + size, sizeof context->message - size);
}

void extend_error(Context *context, const char *format, ...) {
    Text text = end_of_message(context);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    va_end(values);
}

void advise(Context *context, const char *format, ...) {
    Text text = end_of_message(context);
    va_list values;
    va_start(values, format);
    text_put(&text, " ");
    text_format_list(&text, format, values);
    va_end(values);
    context->advice_size += text.size;
}

void drop_advice(Context *context) {
    context->message[strlen(context->message) - context->advice_size] = '\0';
    context->advice_size = 0;
}

bool fail_again(Context *context, Status status, const char *message) {
    if (!failed(context)) {
        Text text = text_in(context->message, sizeof context->message);
        text_put(&text, message);
        context->status = status;
    }
    return false;
}

const char *take_error(Context *context) {
    if (!failed(context) || context->status == STATUS_SYSTEM) {
        return NULL;
    }
    context->status = STATUS_OK;
    context->advice_size = 0;
    const char *message = copy_string(context, bytes_of_string(context->message));
    return failed(context) ? NULL : message;
}

static uint8_t *add_block(Context *context, size_t size) {
    Block *block = size < SIZE_MAX / 2 ? context->allocator.allocate(ALIGNMENT + size) : NULL;
    if (!block) {
        fail(context, STATUS_SYSTEM, "out of memory. Close other programs and try again.");
        return NULL;
    }
    block->next = context->blocks;
    context->blocks = block;
    return (uint8_t *)block + ALIGNMENT;
}

void *allocate_raw(Context *context, size_t size) {
    if (failed(context)) {
        return NULL;
    }
#ifdef ARENA_SEPARATE_BLOCKS
    // For the sanitizers and the fault tests, which must see every allocation by itself.
    bool separate = true;
#else
    bool separate = size > BLOCK_SIZE / 4;
#endif
    if (separate) {
        return add_block(context, size);
    }
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (size >= context->free_size) {
        context->free = add_block(context, BLOCK_SIZE);
        context->free_size = BLOCK_SIZE;
    }
    uint8_t *memory = context->free;
    if (memory) {
        context->free += size;
        context->free_size -= size;
    }
    return memory;
}

void *allocate(Context *context, size_t count, size_t size) {
    size_t total = count && size > SIZE_MAX / count ? SIZE_MAX : count * size;
    void *memory = allocate_raw(context, total);
    return memory ? memset(memory, 0, total) : NULL;
}

const char *format_string(Context *context, const char *format, ...) {
    char first_try[128];
    Text text = text_in(first_try, sizeof first_try);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    char *storage = allocate_raw(context, text.wanted + TEXT_SLACK);
    if (storage && text.size == text.wanted) {
        memcpy(storage, first_try, text.size + 1);
    } else if (storage) {
        text = text_in(storage, text.wanted + TEXT_SLACK);
        text_format_list(&text, format, values);
    }
    va_end(values);
    return storage ? storage : "";
}

const char *join_bytes(Context *context, Bytes first, Bytes second) {
    uint8_t *storage = allocate_raw(context, first.size + second.size + 1);
    if (!storage) {
        return "";
    }
    store_bytes(storage, first);
    store_bytes(storage + first.size, second);
    storage[first.size + second.size] = '\0';
    return (const char *)storage;
}

const char *join_strings(Context *context, const char *first, const char *second) {
    return join_bytes(context, bytes_of_string(first), bytes_of_string(second));
}

const char *copy_string(Context *context, Bytes bytes) {
    return join_bytes(context, bytes, (Bytes){0});
}

bool strings_hold(Strings strings, const char *string) {
    for (size_t i = 0; i < strings.count; i++) {
        if (strings_equal(strings.items[i], string)) {
            return true;
        }
    }
    return false;
}

void append_strings(Context *context, Strings *list, Strings more) {
    for (size_t i = 0; i < more.count; i++) {
        APPEND(context, *list, more.items[i]);
    }
}

const char *list_strings(Context *context, Strings strings) {
    size_t size = TEXT_SLACK;
    for (size_t i = 0; i < strings.count; i++) {
        size += strlen(strings.items[i]) + 2;
    }
    char *storage = allocate_raw(context, size);
    if (!storage) {
        return "";
    }
    Text text = text_in(storage, size);
    for (size_t i = 0; i < strings.count; i++) {
        text_put(&text, i ? ", " : "");
        text_put(&text, strings.items[i]);
    }
    return storage;
}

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
