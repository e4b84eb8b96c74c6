// Encodes and decodes the stored records. One walk over the fields serves both directions, so the
// two cannot disagree.
#include "patches/sol/rules/records.h"

enum { FORMAT_VERSION = 1, HEADER_SIZE = 8, CHECK_SIZE = 4, LAST_DEAL = 32767 };

// "SOLS" and "SOLB", read as little-endian numbers.
static const uint32_t signatures[] = {[SCORES_RECORD] = 0x534c4f53, [BANKROLL_RECORD] = 0x424c4f53};

typedef struct {
    const uint8_t *in; // when decoding
    uint8_t *out;      // when encoding
    size_t at, end;
    bool failed;
} Walk;

static uint32_t crc32(const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
    }
    return ~crc;
}

// Encodes `value` and returns it, or returns the value decoded.
static uint32_t walk_bytes(Walk *walk, uint32_t value, size_t size) {
    if (walk->failed || size > walk->end - walk->at) {
        walk->failed = true;
        return 0;
    }
    uint32_t result = 0;
    for (size_t i = 0; i < size; i++, walk->at++) {
        uint8_t byte = (uint8_t)(value >> 8 * i);
        if (walk->out) {
            walk->out[walk->at] = byte;
        } else {
            byte = walk->in[walk->at];
        }
        result |= (uint32_t)byte << 8 * i;
    }
    return result;
}

// A value out of range fails the walk, and never reaches the field.
static void walk_number(Walk *walk, int32_t *field, int32_t lowest, int32_t highest) {
    int32_t value = (int32_t)walk_bytes(walk, (uint32_t)*field, 4);
    if (walk->failed || value < lowest || value > highest) {
        walk->failed = true;
    } else {
        *field = value;
    }
}

static void walk_name(Walk *walk, Name *name) {
    int32_t length = 0;
    while (length < LONGEST_NAME && name->text[length]) {
        length++;
    }
    walk_number(walk, &length, 0, LONGEST_NAME);
    for (int i = 0; i < length && !walk->failed; i++) {
        name->text[i] = (uint16_t)walk_bytes(walk, name->text[i], 2);
        walk->failed = name->text[i] == 0;
    }
}

static void walk_entry(Walk *walk, Entry *entry) {
    walk_name(walk, &entry->name);
    walk_number(walk, &entry->score, INT32_MIN, INT32_MAX);
    walk_number(walk, &entry->seconds, UNTIMED, INT32_MAX);
    walk_number(walk, &entry->deal, 0, LAST_DEAL);
    walk_number(walk, &entry->date, 0, INT32_MAX);
    walk_number(walk, &entry->rule_set, 0, RULE_SET_COUNT - 1);
    walk_number(walk, &entry->won, false, true);
    walk_number(walk, &entry->marks, 0, ALL_MARKS);
}

static void walk_scores(Walk *walk, Scores *scores) {
    walk_name(walk, &scores->last_name);
    for (int i = 0; i < RULE_SET_COUNT; i++) {
        walk_number(walk, &scores->tallies[i].played, 0, INT32_MAX);
        walk_number(walk, &scores->tallies[i].won, 0, scores->tallies[i].played);
    }
    for (List *list = scores->lists; list < scores->lists + LIST_COUNT; list++) {
        walk_number(walk, &list->count, 0, LIST_LENGTH);
        for (int i = 0; i < list->count && !walk->failed; i++) {
            walk_entry(walk, &list->entries[i]);
        }
    }
}

static void walk_bankroll(Walk *walk, Bankroll *bankroll) {
    walk_number(walk, &bankroll->money, -MOST_MONEY, MOST_MONEY);
    for (int i = 0; i < WAITING_DEAL_COUNT; i++) {
        WaitingDeal *waiting = &bankroll->waiting[i];
        walk_number(walk, &waiting->draw_count, 0, 3);
        walk->failed = walk->failed || waiting->draw_count == 2;
        walk_number(walk, &waiting->deal, 0, LAST_DEAL);
        walk_number(walk, &waiting->marks, 0, ALL_MARKS);
    }
}

static void walk_body(Walk *walk, RecordKind kind, void *record) {
    if (kind == SCORES_RECORD) {
        walk_scores(walk, record);
    } else {
        walk_bankroll(walk, record);
    }
}

void record_clear(RecordKind kind, void *record) {
    size_t size = kind == SCORES_RECORD ? sizeof(Scores) : sizeof(Bankroll);
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)record)[i] = 0;
    }
}

size_t record_encode(RecordKind kind, void *record, uint8_t bytes[LARGEST_RECORD]) {
    Walk walk = {.out = bytes, .end = LARGEST_RECORD};
    walk_bytes(&walk, signatures[kind], 4);
    walk_bytes(&walk, FORMAT_VERSION, 4);
    walk_body(&walk, kind, record);
    walk_bytes(&walk, crc32(bytes, walk.at), CHECK_SIZE);
    return walk.failed ? 0 : walk.at;
}

static uint32_t number_at(const uint8_t *bytes) {
    Walk walk = {.in = bytes, .end = 4};
    return walk_bytes(&walk, 0, 4);
}

RecordVerdict record_decode(RecordKind kind, void *record, const uint8_t *bytes, size_t size) {
    record_clear(kind, record);
    if (size < HEADER_SIZE + CHECK_SIZE || number_at(bytes) != signatures[kind]) {
        return RECORD_DAMAGED;
    }
    size_t checked = size - CHECK_SIZE;
    uint32_t version = number_at(bytes + 4);
    if (number_at(bytes + checked) != crc32(bytes, checked) || version == 0) {
        return RECORD_DAMAGED;
    }
    if (version > FORMAT_VERSION) {
        return RECORD_NEWER;
    }
    Walk walk = {.in = bytes, .at = HEADER_SIZE, .end = checked};
    walk_body(&walk, kind, record);
    if (walk.failed || walk.at != checked) {
        record_clear(kind, record);
        return RECORD_DAMAGED;
    }
    return RECORD_SOUND;
}
