// What patcher.exe needs of files besides os.h.
#ifndef PATCHER_WINDOWS_FILES_H
#define PATCHER_WINDOWS_FILES_H

#include "patcher/front/os.h"

// As os_list, for the names that match a pattern with * and ?.
const char *find_files(Context *context, const char *pattern, FolderItems *items);

// 64-bit Windows shows a 32-bit program another folder in the place of System32. This turns that
// off and on again. It must be on whenever a DLL may be loaded.
void see_real_system32(bool is_real);

#endif
