// Carries out the `write` lines.
#ifndef PATCHER_LINK_WRITES_H
#define PATCHER_LINK_WRITES_H

#include "patcher/link/names.h"

void take_write(Names *names, const Member *member, const Step *step);
// A patch is unavailable where its lines for other builds show that it would be incomplete.
void check_left_out(Names *names, const Member *member);

#endif
