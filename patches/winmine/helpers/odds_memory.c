// Gives the odds their memory for counting. Without it they are estimates.
#include "patches/winmine/odds/odds.h"
#include "patches/winmine/sites.h"

WRAPPER_FOR(load_settings, void, lend_odds_memory, (void)) {
    void *memory = VirtualAlloc(NULL, ODDS_MEMORY, MEM_COMMIT, PAGE_READWRITE);
    if (memory) {
        odds_use_memory(memory);
    }
    next_lend_odds_memory();
}
