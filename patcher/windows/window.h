// The window that patcher.exe opens when it is double-clicked or dropped on.
#ifndef PATCHER_WINDOWS_WINDOW_H
#define PATCHER_WINDOWS_WINDOW_H

#include "pe/base/context.h"

// Returns once it is closed. False if it could not open.
bool window_main(Strings inputs);

#endif
