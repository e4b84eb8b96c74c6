// Collects, plays, encodes and decodes the moves of a game.
#include "patches/winmine/moves/recording.h"

#include "patches/winmine/rules/history.h"

static const RecordFormat format = {"MINR", 1};

bool recording_add(struct recording *recording, struct move move) {
    if (recording->count == MOST_MOVES) {
        return false;
    }
    recording->moves[recording->count++] = move;
    return true;
}

void recording_play(const struct recording *recording, int count, struct position *position) {
    position_begin(position, &recording->field);
    for (int i = 0; i < count; i++) {
        position_play(position, recording->moves[i]);
    }
}

static void walk_field(Walk *walk, struct deal_field *field) {
    int32_t width = field->width, height = field->height, mines = field->mines, found = 0;
    walk_number(walk, &width, 1, DEAL_MAX_WIDTH);
    walk_number(walk, &height, 1, DEAL_MAX_HEIGHT);
    walk_number(walk, &mines, 1, DEAL_MAX_WIDTH * DEAL_MAX_HEIGHT);
    for (int y = 0; y < height && !walk->failed; y++) {
        for (int x = 0; x < width; x++) {
            field->mine[y][x] = (uint8_t)walk_bytes(walk, field->mine[y][x], 1);
            walk_require(walk, field->mine[y][x] <= 1);
            found += field->mine[y][x];
        }
    }
    walk_require(walk, found == mines && mines < width * height);
    field->width = width;
    field->height = height;
    field->mines = mines;
}

void walk_recording(Walk *walk, struct recording *recording) {
    walk_field(walk, &recording->field);
    walk_number(walk, &recording->dealing, 0, DEALING_COUNT - 1);
    walk_number(walk, &recording->is_helped, 0, 1);
    walk_number(walk, &recording->milliseconds, 0, LONGEST_GAME);
    walk_number(walk, &recording->count, 0, MOST_MOVES);
    int32_t earliest = 0;
    for (int i = 0; i < recording->count && !walk->failed; i++) {
        struct move *move = &recording->moves[i];
        walk_number(walk, &move->milliseconds, earliest, recording->milliseconds);
        earliest = move->milliseconds;
        move->cell = (uint16_t)walk_bytes(walk, move->cell, 2);
        move->kind = (uint8_t)walk_bytes(walk, move->kind, 1);
        walk_require(walk, move->kind <= MOVE_REFUSED_CHORD);
        walk_require(walk, grid_holds(recording->field.width, recording->field.height, move->cell));
    }
}

size_t recording_encode(struct recording *recording, uint8_t bytes[LARGEST_RECORDING]) {
    Walk walk = frame_begin(format, bytes, LARGEST_RECORDING);
    walk_recording(&walk, recording);
    return frame_end(&walk);
}

bool recording_decode(struct recording *recording, const uint8_t *bytes, size_t size) {
    Walk walk;
    if (frame_open(format, bytes, size, &walk) != RECORD_SOUND) {
        return false;
    }
    walk_recording(&walk, recording);
    return walk_is_complete(&walk);
}
