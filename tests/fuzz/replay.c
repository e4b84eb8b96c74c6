// The target for the RAWVF files that the patched Minesweeper opens.
#include "patches/winmine/moves/judge.h"
#include "patches/winmine/moves/rawvf.h"
#include "tests/fuzz/targets.h"

#include <string.h>

static struct recording recording, read_again;
static uint8_t written[LARGEST_RAWVF];
static size_t written_size;

static void keep_written(const void *bytes, int size) {
    memcpy(written + written_size, bytes, (size_t)size);
    written_size += (size_t)size;
}

// A replay that is accepted is judged and stored, and must play the same once it is written again.
bool fuzz_replay(Bytes input) {
    static struct judgement judgements[MOST_MOVES];
    static uint8_t stored[LARGEST_RECORDING];
    if (input.size == 0 || input.size > sizeof written) {
        return true;
    }
    // The copy ends where the buffer does, so that a sanitizer sees any reading past its end.
    uint8_t *copy = memcpy(written + sizeof written - input.size, input.data, input.size);
    if (rawvf_read(&recording, copy, rawvf_to_ascii(copy, input.size)) != LAYOUT_GOOD) {
        return true;
    }
    judge_moves(&recording, judgements);
    written_size = 0;
    rawvf_write(&recording, keep_written);
    if (!recording_encode(&recording, stored) ||
        rawvf_read(&read_again, written, written_size) != LAYOUT_GOOD) {
        return false;
    }
    struct position first, second;
    recording_play(&recording, recording.count, &first);
    recording_play(&read_again, read_again.count, &second);
    return first.outcome == second.outcome && position_opened(&first) == position_opened(&second) &&
           recording.count == read_again.count && recording.milliseconds == read_again.milliseconds;
}
