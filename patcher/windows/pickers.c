// Windows' own dialogs for files and folders, and its drops.
#include "patcher/windows/pickers.h"

#include "patcher/front/paths.h"

#include <shlobj.h>

enum { ROOM = 32768 };

// The answer is one path; or a folder and then names, each with a terminator.
Strings ask_for_files(Context *context, HWND owner) {
    Strings paths = {0};
    WCHAR *answer = allocate(context, ROOM + 1, sizeof *answer);
    OPENFILENAMEW request = {
        .lStructSize = sizeof request,
        .hwndOwner = owner,
        .lpstrFile = answer,
        .nMaxFile = ROOM,
        .lpstrTitle = L"Choose a game, or the disc image or archive that has it",
        .Flags = OFN_ALLOWMULTISELECT | OFN_EXPLORER | OFN_FILEMUSTEXIST | OFN_HIDEREADONLY |
                 OFN_NOCHANGEDIR,
    };
    if (!answer || !GetOpenFileNameW(&request)) {
        return paths;
    }
    const char *first = from_wide(context, answer);
    if (answer[request.nFileOffset - 1]) {
        APPEND(context, paths, first);
        return paths;
    }
    for (const WCHAR *name = answer + request.nFileOffset; *name; name += lstrlenW(name) + 1) {
        const char *path = join_path(context, first, from_wide(context, name));
        APPEND(context, paths, path);
    }
    return paths;
}

Strings ask_for_folder(Context *context, HWND owner) {
    Strings paths = {0};
    BROWSEINFOW request = {
        .hwndOwner = owner,
        .lpszTitle = L"Choose the install disc, or the WINDOWS folder of an old system.",
        .ulFlags = BIF_RETURNONLYFSDIRS | BIF_NEWDIALOGSTYLE | BIF_NONEWFOLDERBUTTON,
    };
    ITEMIDLIST *chosen = SHBrowseForFolderW(&request);
    WCHAR answer[MAX_PATH];
    if (chosen && SHGetPathFromIDListW(chosen, answer)) {
        const char *path = from_wide(context, answer);
        APPEND(context, paths, path);
    }
    CoTaskMemFree(chosen);
    return paths;
}

Strings take_drop(Context *context, HDROP drop) {
    Strings paths = {0};
    WCHAR *answer = allocate(context, ROOM, sizeof *answer);
    for (UINT i = 0; answer && DragQueryFileW(drop, i, answer, ROOM); i++) {
        const char *path = from_wide(context, answer);
        APPEND(context, paths, path);
    }
    DragFinish(drop);
    return paths;
}

const char *desktop_folder(Context *context) {
    WCHAR path[MAX_PATH] = L"";
    SHGetSpecialFolderPathW(NULL, path, CSIDL_DESKTOPDIRECTORY, FALSE);
    return join_path(context, from_wide(context, path), "");
}
