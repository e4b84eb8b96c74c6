// Converts between the engine's UTF-8 and the UTF-16 of Windows. Each gives "" after an error.
#ifndef PATCHER_WINDOWS_WIDE_H
#define PATCHER_WINDOWS_WIDE_H

#include "pe/base/context.h"

#include <windows.h>

const WCHAR *to_wide(Context *context, const char *text);
char *from_wide(Context *context, const WCHAR *text);

#endif
