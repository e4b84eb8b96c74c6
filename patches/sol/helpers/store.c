// Tells the store what Solitaire's records are called, and how they are encoded.
#include "patches/sol/helpers/store.h"

#include "patches/sol/word_names.h"

const StoredKind stored_kinds[RECORD_KIND_COUNT] = {
    [SCORES_RECORD] = {L"Scores", L"Scores.untold", WORD_SCORES_DAMAGED, WORD_SCORES_NEWER},
    [BANKROLL_RECORD] = {L"Bankroll", L"Bankroll.untold", WORD_BANKROLL_DAMAGED,
                         WORD_BANKROLL_NEWER},
    [GAME_RECORD] = {L"Game%d", L"Game.untold", WORD_GAME_DAMAGED, WORD_GAME_NEWER},
    [HELPED_SCORES_RECORD] = {L"HelpedScores", L"Scores.untold", WORD_SCORES_DAMAGED,
                              WORD_SCORES_NEWER},
};
const int stored_kind_count = RECORD_KIND_COUNT;

void stored_clear(int kind, void *record) {
    record_clear((RecordKind)kind, record);
}

size_t stored_room(int kind, const void *record) {
    return record_room((RecordKind)kind, record);
}

size_t stored_encode(int kind, void *record, uint8_t *bytes) {
    return record_encode((RecordKind)kind, record, bytes);
}

RecordVerdict stored_decode(int kind, void *record, const uint8_t *bytes, size_t size) {
    return record_decode((RecordKind)kind, record, bytes, size);
}

void store_open(RecordKind kind, void *record) {
    store_open_slot((int)kind, 0, record);
}

void store_open_game(int slot, SavedGame *saved) {
    store_open_slot(GAME_RECORD, slot, saved);
}
