// Tells the shared store about Minesweeper's one kind of record, the game in progress.
#include "patches/common/locked_store.h"
#include "patches/winmine/moves/saved_game.h"
#include "patches/winmine/word_names.h"

const StoredKind stored_kinds[] = {{.value = L"Game%d",
                                    .untold = L"Game.untold",
                                    .damaged = WORD_GAME_DAMAGED,
                                    .newer = WORD_GAME_NEWER}};
const int stored_kind_count = COUNT_OF(stored_kinds);

void stored_clear(int kind, void *record) {
    (void)kind;
    struct saved_game *saved = record;
    saved->is_there = false;
}

size_t stored_room(int kind, const void *record) {
    (void)kind, (void)record;
    return LARGEST_SAVED_GAME;
}

size_t stored_encode(int kind, void *record, uint8_t *bytes) {
    (void)kind;
    return saved_game_encode(record, bytes);
}

RecordVerdict stored_decode(int kind, void *record, const uint8_t *bytes, size_t size) {
    (void)kind;
    return saved_game_decode(record, bytes, size);
}
