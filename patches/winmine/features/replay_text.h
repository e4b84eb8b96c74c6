// What the replay's window says about the moment that it shows.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_TEXT_H
#define PATCHES_WINMINE_FEATURES_REPLAY_TEXT_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/playback.h"

enum { PROGRESS_LINE, VERDICT_LINE, SUMMARY_LINE, FIGURES_LINE, REPLAY_LINES };
enum { REPLAY_LINE_ROOM = 200 };

// The last two lines are empty until the replay has ended.
void write_replay_lines(WCHAR lines[REPLAY_LINES][REPLAY_LINE_ROOM],
                        const struct playback *playback);

// The width that the longest of them may need, in dialog units.
int replay_lines_width(void);

// A hook. It asks for a line of figures about a replay that has reached its end. With NULL, it
// tells that no replay is at its end any more.
void GAME_CALL measure_replay(const struct playback *ended, WCHAR *text, int room);

#endif
