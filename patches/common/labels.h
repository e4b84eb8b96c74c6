// The labels of menu items: their access keys and the names of their keys.
#ifndef PATCHES_COMMON_LABELS_H
#define PATCHES_COMMON_LABELS_H

#include "patches/common/payload.h"

enum { LABEL_ROOM = 200, KEY_NAME_ROOM = 64 };

// `key` is as in a Command.
void write_key_name(WCHAR name[KEY_NAME_ROOM], int key);

// The label, and after a tab the key's name, if there is a key.
void write_label(WCHAR text[LABEL_ROOM], const WCHAR *label, int key);

// The label as a sentence would name it: with no access key, dots or key.
void write_plain_label(WCHAR text[LABEL_ROOM], const WCHAR *label);

// Inserts among the game's own items, which differ between editions. So if one of them has the
// label's access key, another is chosen. `kind` is MF_STRING or MF_POPUP.
void insert_among_own(HMENU menu, int position, UINT kind, UINT_PTR item, const WCHAR *label);

#endif
