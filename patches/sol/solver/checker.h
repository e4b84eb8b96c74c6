// The referee: replays steps by Solitaire's rules. It shares no logic with the solver.
#ifndef KLONDIKE_CHECKER_H
#define KLONDIKE_CHECKER_H

#include "patches/sol/solver/game.h"

// Plays the step if it is legal. Otherwise returns false and leaves the game as it was.
bool klondike_play(KlondikeGame *game, KlondikeStep step);

bool klondike_is_won(const KlondikeGame *game);

// True if every step is legal, and the last step and no earlier one fills the foundations.
bool klondike_line_wins(KlondikeRules rules, const KlondikeLayout *layout,
                        const KlondikeLine *line);

#endif
