// Encodes and decodes an entry: "MINH", the version, the numbers, the name, and a CRC-32.
#include "patches/winmine/rules/history.h"

#include <stddef.h>

enum { SIGNATURE = 'M' | 'I' << 8 | 'N' << 16 | 'H' << 24, VERSION = 1, NUMBER_SIZE = 4 };
enum { MOST_CELLS = 30 * 25 };

#define FIELD(name, highest) \
    { offsetof(struct history_entry, name), highest }

// In the order in which they are stored. None is negative.
static const struct {
    uint32_t offset, highest;
} fields[] = {
    FIELD(date, 99991231),
    FIELD(time, 235959),
    FIELD(level, LEVEL_COUNT - 1),
    FIELD(dealing, DEALING_COUNT - 1),
    FIELD(width, 30),
    FIELD(height, 25),
    FIELD(mines, MOST_CELLS),
    FIELD(result, RESULT_GIVEN_UP),
    FIELD(marks, MARK_HELPED | MARK_PRACTICE | MARK_RECORD),
    FIELD(seconds, 999),
    FIELD(milliseconds, LONGEST_GAME),
    FIELD(bbbv, MOST_CELLS),
    FIELD(solved, MOST_CELLS),
    FIELD(clicks, INT32_MAX),
};

enum {
    FIELD_COUNT = sizeof fields / sizeof *fields,
    FIELDS_AT = 2 * NUMBER_SIZE,
    NAME_AT = FIELDS_AT + FIELD_COUNT * NUMBER_SIZE
};
_Static_assert(LARGEST_ENTRY == NAME_AT + 2 * (NAME_CAPACITY - 1) + NUMBER_SIZE, "");

static uint32_t get(const uint8_t *bytes, int size) {
    uint32_t value = 0;
    while (size--) {
        value = value << 8 | bytes[size];
    }
    return value;
}

static void put(uint8_t *bytes, int size, uint32_t value) {
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static uint32_t check_of(const uint8_t *bytes, int size) {
    uint32_t remainder = UINT32_MAX;
    for (int bit = 0; bit < 8 * size; bit++) {
        bool carries = (remainder ^ (uint32_t)bytes[bit / 8] >> bit % 8) & 1;
        remainder = remainder >> 1 ^ (carries ? 0xedb88320 : 0);
    }
    return ~remainder;
}

int history_encode(const struct history_entry *entry, uint8_t bytes[LARGEST_ENTRY]) {
    put(bytes, NUMBER_SIZE, SIGNATURE);
    put(bytes + NUMBER_SIZE, NUMBER_SIZE, VERSION);
    for (int i = 0; i < FIELD_COUNT; i++) {
        const uint32_t *field = (const uint32_t *)((const char *)entry + fields[i].offset);
        put(bytes + FIELDS_AT + i * NUMBER_SIZE, NUMBER_SIZE, *field);
    }
    int size = NAME_AT;
    for (int i = 0; i < NAME_CAPACITY - 1 && entry->name[i]; i++, size += 2) {
        put(bytes + size, 2, entry->name[i]);
    }
    put(bytes + size, NUMBER_SIZE, check_of(bytes, size));
    return size + NUMBER_SIZE;
}

bool history_decode(struct history_entry *entry, const uint8_t *bytes, int size) {
    int end = size - NUMBER_SIZE;
    if (end < NAME_AT || size > LARGEST_ENTRY || size % 2 || get(bytes, NUMBER_SIZE) != SIGNATURE ||
        get(bytes + NUMBER_SIZE, NUMBER_SIZE) != VERSION ||
        get(bytes + end, NUMBER_SIZE) != check_of(bytes, end)) {
        return false;
    }
    *entry = (struct history_entry){0};
    for (int i = 0; i < FIELD_COUNT; i++) {
        uint32_t value = get(bytes + FIELDS_AT + i * NUMBER_SIZE, NUMBER_SIZE);
        if (value > fields[i].highest) {
            return false;
        }
        *(uint32_t *)((char *)entry + fields[i].offset) = value;
    }
    for (int i = 0; NAME_AT + 2 * i < end; i++) {
        entry->name[i] = (uint16_t)get(bytes + NAME_AT + 2 * i, 2);
    }
    return true;
}
