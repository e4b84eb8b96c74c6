// UTF-8 to UTF-16 and back.
#include "patcher/windows/wide.h"

const WCHAR *to_wide(Context *context, const char *text) {
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    WCHAR *wide = allocate(context, (size_t)count + 1, sizeof *wide);
    if (!wide) {
        return L"";
    }
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *from_wide(Context *context, const WCHAR *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = allocate(context, (size_t)size + 1, 1);
    if (!narrow) {
        return "";
    }
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}
