// Gets boards from Simon Tatham's Mines, by running it.
#ifndef NO_GUESS_TATHAM_H
#define NO_GUESS_TATHAM_H

#include "tests/bench/no_guess_tally.h"

// Has the shell command `program` generate boards, and adds them and its CPU time to the tally.
// Returns false if it fails or prints anything but that many boards of that size.
bool tatham_generate(const char *program, struct board_size size, int boards, struct tally *tally);

#endif
