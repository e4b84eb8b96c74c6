// Finds two sites that touch the same byte, and tells the user which patches to leave out.
#ifndef PATCHER_LINK_OVERLAPS_H
#define PATCHER_LINK_OVERLAPS_H

#include "patcher/link/chains.h"

bool check_overlaps(const Program *program, const Chains *chains);

#endif
