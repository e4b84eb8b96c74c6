// Encodes and decodes an entry of the history: its numbers, and then the name.
#include "patches/common/stored/frame.h"
#include "patches/winmine/rules/history.h"

enum { MOST_CELLS = 30 * 25, NUMBER_COUNT = 14 };
_Static_assert(LARGEST_ENTRY == FRAME_SIZE + 4 * NUMBER_COUNT + 2 * (NAME_CAPACITY - 1), "");

static const RecordFormat format = {"MINH", 1};

static void walk_numbers(Walk *walk, struct history_entry *entry) {
    walk_number(walk, &entry->date, 0, 99991231);
    walk_number(walk, &entry->time, 0, 235959);
    walk_number(walk, &entry->level, 0, LEVEL_COUNT - 1);
    walk_number(walk, &entry->dealing, 0, DEALING_COUNT - 1);
    walk_number(walk, &entry->width, 0, 30);
    walk_number(walk, &entry->height, 0, 25);
    walk_number(walk, &entry->mines, 0, MOST_CELLS);
    walk_number(walk, &entry->result, 0, RESULT_GIVEN_UP);
    walk_number(walk, &entry->marks, 0, MARK_HELPED | MARK_PRACTICE | MARK_RECORD);
    walk_number(walk, &entry->seconds, 0, 999);
    walk_number(walk, &entry->milliseconds, 0, LONGEST_GAME);
    walk_number(walk, &entry->bbbv, 0, MOST_CELLS);
    walk_number(walk, &entry->solved, 0, MOST_CELLS);
    walk_number(walk, &entry->clicks, 0, INT32_MAX);
}

int history_encode(const struct history_entry *entry, uint8_t bytes[LARGEST_ENTRY]) {
    struct history_entry copy = *entry;
    Walk walk = frame_begin(format, bytes, LARGEST_ENTRY);
    walk_numbers(&walk, &copy);
    for (int i = 0; i < NAME_CAPACITY - 1 && entry->name[i]; i++) {
        walk_bytes(&walk, entry->name[i], 2);
    }
    return (int)frame_end(&walk);
}

bool history_decode(struct history_entry *entry, const uint8_t *bytes, int size) {
    Walk walk;
    if (frame_open(format, bytes, (size_t)size, &walk) != RECORD_SOUND) {
        return false;
    }
    *entry = (struct history_entry){0};
    walk_numbers(&walk, entry);
    // The name has no length of its own. It takes up the rest.
    for (int i = 0; i < NAME_CAPACITY - 1 && walk.at < walk.end; i++) {
        entry->name[i] = (uint16_t)walk_bytes(&walk, 0, 2);
    }
    return walk_is_complete(&walk);
}
