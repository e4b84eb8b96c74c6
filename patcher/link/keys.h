// Finds a key that a mod and another patch both want.
#ifndef PATCHER_LINK_KEYS_H
#define PATCHER_LINK_KEYS_H

#include "patcher/link/payloads.h"

// A patch's keys are those of its `title` line, and those in its objects' annotations.
void note_shared_keys(Program *program, const Payloads *payloads);

#endif
