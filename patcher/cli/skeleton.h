// Prints the start of a build table for a program: its identification, and caves to try.
#ifndef PATCHER_CLI_SKELETON_H
#define PATCHER_CLI_SKELETON_H

#include "patcher/identify/identify.h"

// Whether the file is an unpatched program that a build table could describe.
bool has_skeleton(const Identity *identity);
void print_skeleton(Context *context, Text *out, const char *indent, const char *path,
                    const Identity *identity);

#endif
