// Files and folders on Windows, from XP on.
#include "patcher/windows/files.h"

#include "patcher/front/paths.h"
#include "patcher/windows/wide.h"

enum { MOST_TEMPORARY_NAMES = 100, MOST_AT_ONCE = 1 << 20 };
enum { MOST_RENAMES = 30, RENAME_PAUSE = 100 }; // In milliseconds.
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// The colon is for a drive, as in C:winmine.exe.
bool os_is_separator(char c) {
    return c == '\\' || c == '/' || c == ':';
}

static const char *reason_for(Context *context, DWORD error) {
    WCHAR text[256];
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    DWORD count = FormatMessageW(flags, NULL, error, 0, text, COUNT_OF(text), NULL);
    while (count && (text[count - 1] <= L' ' || text[count - 1] == L'.')) {
        text[--count] = L'\0';
    }
    return count ? from_wide(context, text) : format_string(context, "error %u", (unsigned)error);
}

// It asks for no access, so it opens a folder too, and a file that another program holds.
static HANDLE open_to_examine(const WCHAR *path) {
    return CreateFileW(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size) {
    const WCHAR *wide = to_wide(context, path);
    HANDLE file = open_to_examine(wide);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD error = GetLastError();
        // What is there now and is no link has only just been made, perhaps by another run.
        DWORD traits = GetFileAttributesW(wide);
        bool is_link = traits != INVALID_FILE_ATTRIBUTES && traits & FILE_ATTRIBUTE_REPARSE_POINT;
        *kind = is_link ? OS_OTHER : OS_MISSING;
        return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND
                   ? NULL
                   : reason_for(context, error);
    }
    BY_HANDLE_FILE_INFORMATION about;
    *kind = OS_OTHER;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about)) {
        *kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
        *size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    }
    CloseHandle(file);
    return NULL;
}

// XP fails a very large transfer to or from a network drive.
static DWORD portion(size_t size) {
    return size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE;
}

static const char *read_exactly(Context *context, HANDLE file, uint64_t offset, uint8_t *out,
                                size_t size) {
    for (DWORD count = 0; size; offset += count, out += count, size -= count) {
        OVERLAPPED at = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
        if (!ReadFile(file, out, portion(size), &count, &at)) {
            return reason_for(context, GetLastError());
        }
        if (!count) {
            return OS_FILE_SHRANK;
        }
    }
    return NULL;
}

const char *os_read(Context *context, const char *path, uint64_t offset, uint8_t *out,
                    size_t size) {
    HANDLE file =
        CreateFileW(to_wide(context, path), GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    const char *reason = read_exactly(context, file, offset, out, size);
    CloseHandle(file);
    return reason;
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    // The dot takes the place of any separator at the end.
    const WCHAR *wide = to_wide(context, join_strings(context, path, "\\."));
    DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    WCHAR *whole = allocate(context, (size_t)room + 1, sizeof *whole);
    if (!whole || !GetFullPathNameW(wide, room, whole, NULL)) {
        return reason_for(context, GetLastError());
    }
    *full = from_wide(context, CharLowerW(whole));
    return NULL;
}

const char *os_file_id(Context *context, const char *path, const char **id) {
    HANDLE file = open_to_examine(to_wide(context, path));
    if (file == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    BY_HANDLE_FILE_INFORMATION about;
    bool is_known = GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    // Some network drives do not number their files.
    if (!is_known || (!about.nFileIndexHigh && !about.nFileIndexLow)) {
        return os_full_path(context, path, id);
    }
    *id = format_string(context, "%x:%x:%x", (unsigned)about.dwVolumeSerialNumber,
                        (unsigned)about.nFileIndexHigh, (unsigned)about.nFileIndexLow);
    return NULL;
}

// Windows ignores case in every script, and drops the dots and spaces at the end of a name.
const char *os_plain_name(Context *context, const char *name) {
    size_t size = strlen(name);
    while (size && (name[size - 1] == '.' || name[size - 1] == ' ')) {
        size--;
    }
    WCHAR *wide = (WCHAR *)to_wide(context, copy_string(context, bytes_of(name, size)));
    return failed(context) ? "" : from_wide(context, CharUpperW(wide));
}

const char *find_files(Context *context, const char *pattern, FolderItems *items) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(to_wide(context, pattern), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    do {
        FolderItem item = {.name = from_wide(context, entry.cFileName),
                           .is_folder = entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY};
        APPEND(context, *items, item);
    } while (FindNextFileW(search, &entry));
    DWORD error = GetLastError();
    FindClose(search);
    return error == ERROR_NO_MORE_FILES ? NULL : reason_for(context, error);
}

const char *os_list(Context *context, const char *folder, FolderItems *items) {
    return find_files(context, join_path(context, folder, "*"), items);
}

// Windows XP for x86 has neither function, and needs neither.
void see_real_system32(bool is_real) {
    typedef BOOL WINAPI Switch(void *);
    static void *before;
    const char *name = is_real ? "Wow64DisableWow64FsRedirection" : "Wow64RevertWow64FsRedirection";
    Switch *turn =
        (Switch *)(void (*)(void))GetProcAddress(GetModuleHandleW(L"kernel32.dll"), name);
    if (turn) {
        turn(is_real ? (void *)&before : before);
    }
}

// INVALID_HANDLE_VALUE after an error.
static HANDLE make_temporary(Context *context, const char *folder, DWORD flags,
                             const WCHAR **path) {
    // No name is used twice. While a virus scanner holds a deleted file, Windows keeps its name and
    // answers "access denied". The time tells this run from an earlier one with the same id.
    static unsigned names_used;
    HANDLE file = INVALID_HANDLE_VALUE;
    for (unsigned attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        const char *name =
            format_string(context, ".patcher-%u-%u-%u.tmp", (unsigned)GetCurrentProcessId(),
                          (unsigned)GetTickCount(), names_used++);
        *path = to_wide(context, join_path(context, folder, name));
        file = CreateFileW(*path, GENERIC_WRITE, 0, NULL, CREATE_NEW, flags, NULL);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS) {
            break;
        }
    }
    return file;
}

// A folder's attributes do not tell, so it is tried.
const char *os_may_write(Context *context, const char *folder) {
    const WCHAR *path = NULL;
    HANDLE file = make_temporary(context, folder, FILE_FLAG_DELETE_ON_CLOSE, &path);
    if (file == INVALID_HANDLE_VALUE || !CloseHandle(file)) {
        return reason_for(context, GetLastError());
    }
    return NULL;
}

const char *os_make_folder(Context *context, const char *folder) {
    const WCHAR *wide = to_wide(context, folder);
    DWORD error = CreateDirectoryW(wide, NULL) ? 0 : GetLastError();
    return error && GetFileAttributesW(wide) == INVALID_FILE_ATTRIBUTES ? reason_for(context, error)
                                                                        : NULL;
}

// Returns the error, or 0. The file is closed either way.
static DWORD fill(HANDLE file, Bytes contents) {
    DWORD count = 0;
    while (contents.size && WriteFile(file, contents.data, portion(contents.size), &count, NULL)) {
        contents = bytes_from(contents, count);
    }
    DWORD error = 0;
    if (contents.size || !FlushFileBuffers(file)) {
        error = GetLastError();
    }
    if (!CloseHandle(file) && !error) {
        error = GetLastError();
    }
    return error;
}

// A virus scanner opens a new program at once, and holds it for a moment.
static DWORD give_name(const WCHAR *temporary, const WCHAR *target, bool replace) {
    DWORD flags = MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0);
    for (int attempt = 1; !MoveFileExW(temporary, target, flags); attempt++) {
        DWORD error = GetLastError();
        if ((error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED) ||
            attempt == MOST_RENAMES) {
            return error;
        }
        Sleep(RENAME_PAUSE);
    }
    return 0;
}

const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    const WCHAR *temporary = NULL;
    HANDLE file = make_temporary(context, folder, FILE_ATTRIBUTE_NORMAL, &temporary);
    if (file == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    DWORD error = fill(file, contents);
    if (!error) {
        error = give_name(temporary, to_wide(context, path), replace);
    }
    if (error) {
        DeleteFileW(temporary);
    }
    return error ? reason_for(context, error) : NULL;
}
