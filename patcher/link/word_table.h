// Makes the table of texts that patches/common/word_table.h declares.
#ifndef PATCHER_LINK_WORD_TABLE_H
#define PATCHER_LINK_WORD_TABLE_H

#include "patcher/link/program.h"

// Adds each part of it as a fact, unless the game has no texts.
void add_word_table(Program *program, const char *owner);

#endif
