// Points out what is most likely a mistake in a mod, though the mod can be linked. Each is only a
// note, since mods that earlier releases accepted must still apply.
#ifndef PATCHER_LINK_DOUBTS_H
#define PATCHER_LINK_DOUBTS_H

#include "patcher/link/chains.h"

// For a program that has been resolved.
void note_doubts(Names *names, const Chains *chains);

#endif
