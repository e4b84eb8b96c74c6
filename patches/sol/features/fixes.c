// fixes: paces the cascade, which NT 4 and NT 3.1 run as fast as the processor can. The helpers
// fair-play and undo-place mend the other faults.
#include "patches/sol/view.h"

enum { MILLISECONDS_A_STEP = 5 }; // as in the later builds

WRAPPER_FOR(poll_in_cascade, BOOL, pace_cascade,
            (MSG * message, HWND window, UINT first, UINT last, UINT flags)) {
    if (!cascade_waits) {
        Sleep(MILLISECONDS_A_STEP);
    }
    return next_pace_cascade(message, window, first, last, flags);
}
