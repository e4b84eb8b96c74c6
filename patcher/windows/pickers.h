// The ways in which the window gets paths. Each gives none if the user cancels.
#ifndef PATCHER_WINDOWS_PICKERS_H
#define PATCHER_WINDOWS_PICKERS_H

#include "patcher/windows/wide.h"

Strings ask_for_files(Context *context, HWND owner);
Strings ask_for_folder(Context *context, HWND owner);
Strings take_drop(Context *context, HDROP drop);
const char *desktop_folder(Context *context);

#endif
