// Holds an x86 wrapper to the calling convention of the function that it stands in for.
#ifndef PATCHER_LINK_CONVENTION_H
#define PATCHER_LINK_CONVENTION_H

#include "patcher/link/names.h"

// What the first of a name's sites to declare one says.
Convention convention_of_sites(const Name *name);
// What a payload's function says of itself. Assembly may say nothing.
Convention convention_of_function(const Name *function);

// Fails at the `wrap` line if the function would leave the stack other than `wanted` does.
bool check_convention(Context *context, const Step *wrap, const Name *function, Convention wanted);

#endif
