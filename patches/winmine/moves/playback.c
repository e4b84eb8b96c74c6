// Plays a recording forwards, and from the start again to go back.
#include "patches/winmine/moves/playback.h"

void playback_begin(struct playback *playback, const struct recording *recording,
                    const struct judgement *judgements) {
    playback->recording = recording;
    playback->judgements = judgements;
    playback->played = playback->milliseconds = 0;
    position_begin(&playback->position, &recording->field);
}

static void play_until(struct playback *playback, int played) {
    if (played < playback->played) {
        playback_begin(playback, playback->recording, playback->judgements);
    }
    for (; playback->played < played; playback->played++) {
        position_play(&playback->position, playback->recording->moves[playback->played]);
    }
}

void playback_seek(struct playback *playback, int played) {
    const struct recording *recording = playback->recording;
    if (played >= recording->count) {
        play_until(playback, recording->count);
        playback->milliseconds = recording->milliseconds;
    } else if (played > 0) {
        play_until(playback, played);
        playback->milliseconds = recording->moves[played - 1].milliseconds;
    } else {
        playback_begin(playback, recording, playback->judgements);
    }
}

void playback_seek_time(struct playback *playback, double milliseconds) {
    const struct recording *recording = playback->recording;
    int32_t time = recording->milliseconds;
    if (milliseconds < time) {
        time = milliseconds > 0 ? (int32_t)milliseconds : 0;
    }
    int played = 0;
    while (played < recording->count && recording->moves[played].milliseconds <= time) {
        played++;
    }
    play_until(playback, played);
    playback->milliseconds = time;
}

bool playback_has_ended(const struct playback *playback) {
    return playback->played == playback->recording->count &&
           playback->milliseconds == playback->recording->milliseconds;
}

int playback_next_mistake(const struct playback *playback) {
    int count = playback->recording->count;
    for (int i = 0; i < count; i++) {
        int index = (playback->played + i) % count;
        if (is_mistake(playback->judgements[index])) {
            return index + 1;
        }
    }
    return 0;
}

int playback_last_judged(const struct playback *playback) {
    int index = playback->played - 1;
    while (index >= 0 && playback->judgements[index].verdict == NOT_JUDGED) {
        index--;
    }
    return index;
}

int playback_count(const struct playback *playback, enum verdict verdict) {
    int count = 0;
    for (int i = 0; i < playback->recording->count; i++) {
        count += playback->judgements[i].verdict == verdict;
    }
    return count;
}
