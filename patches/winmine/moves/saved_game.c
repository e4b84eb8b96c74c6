// Encodes and decodes a game in progress, and refuses one that could not be played on.
#include "patches/winmine/moves/saved_game.h"

#include "patches/winmine/rules/history.h"

static const RecordFormat format = {"MING", 1};

static void walk_progress(Walk *walk, struct progress *progress) {
    walk_number(walk, &progress->level, 0, LEVEL_COUNT - 1);
    walk_number(walk, &progress->help, HELP_NONE, HELP_SAVED_BOARD);
    walk_number(walk, &progress->is_practice, 0, 1);
    walk_number(walk, &progress->mines_are_fixed, 0, 1);
    walk_number(walk, &progress->is_guesswork, 0, 1);
    walk_number(walk, &progress->is_entered, 0, 1);
    walk_number(walk, &progress->first_opened, 0, GRID_CELLS - 1);
    walk_number(walk, &progress->seconds, 0, 999);
    walk_number(walk, &progress->clicks, 0, LONGEST_GAME);
    walk_number(walk, &progress->hits, 0, LONGEST_GAME);
}

// Whether a cell of a game in play can look so.
static bool is_possible(const struct position *position, int cell, uint32_t look) {
    if (look >= TILE_OPENED && look <= TILE_OPENED + MOST_TARGETS) {
        return !(position->cells[cell] & TILE_MINE);
    }
    return look >= TILE_QUESTION && look <= TILE_COVERED;
}

static void walk_cells(Walk *walk, struct position *position) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (grid_holds(position->width, position->height, cell)) {
            uint32_t mine = position->cells[cell] & TILE_MINE;
            uint32_t look = walk_bytes(walk, position->cells[cell] - mine, 1);
            uint32_t refused = walk_bytes(walk, position->refused[cell], 1);
            walk_require(walk, is_possible(position, cell, look) && refused <= (mine != 0));
            position->cells[cell] = (uint8_t)(mine | look);
            position->refused[cell] = refused;
        }
    }
    int safe_cells = position->width * position->height - position->mines;
    walk_require(walk, position_opened(position) < safe_cells);
}

static void walk_undo(Walk *walk, struct undo_log *log, const struct position *position) {
    walk_number(walk, &log->count, 0, MOST_CHANGES);
    for (int i = 0; i < log->count && !walk->failed; i++) {
        struct change *change = &log->changes[i];
        change->cell = (uint16_t)walk_bytes(walk, change->cell, 2);
        change->former = (uint16_t)walk_bytes(walk, change->former, 2);
        if (change->cell) {
            walk_require(walk, i > 0 &&
                                   grid_holds(position->width, position->height, change->cell) &&
                                   is_possible(position, change->cell, change->former));
        }
    }
}

static void walk_game(Walk *walk, struct saved_game *saved) {
    walk_progress(walk, &saved->progress);
    walk_recording(walk, &saved->recording);
    if (walk->failed) {
        return;
    }
    if (walk->in) {
        position_begin(&saved->position, &saved->recording.field);
    }
    walk_cells(walk, &saved->position);
    walk_undo(walk, &saved->undo, &saved->position);
}

size_t saved_game_encode(struct saved_game *saved, uint8_t bytes[LARGEST_SAVED_GAME]) {
    Walk walk = frame_begin(format, bytes, LARGEST_SAVED_GAME);
    walk_game(&walk, saved);
    return frame_end(&walk);
}

RecordVerdict saved_game_decode(struct saved_game *saved, const uint8_t *bytes, size_t size) {
    Walk walk;
    saved->is_there = false;
    RecordVerdict verdict = frame_open(format, bytes, size, &walk);
    if (verdict != RECORD_SOUND) {
        return verdict;
    }
    walk_game(&walk, saved);
    saved->is_there = walk_is_complete(&walk);
    return saved->is_there ? RECORD_SOUND : RECORD_DAMAGED;
}
