// Which table of best times the game in progress competes for. A patch table that changes it says
// `needs referee`.
#ifndef PATCHES_WINMINE_HELPERS_REFEREE_H
#define PATCHES_WINMINE_HELPERS_REFEREE_H

enum contest {
    CONTEST_CLASSIC, // the game's own Best Times
    CONTEST_OPENING,
    CONTEST_NO_GUESS,
    CONTEST_NONE // the player was helped; only a new game ends this
};

// Every new game starts as CONTEST_CLASSIC.
extern enum contest contest;

#endif
