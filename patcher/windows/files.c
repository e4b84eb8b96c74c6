// Files and folders on Windows, from XP on.
#include "patcher/cli/os.h"
#include "patcher/windows/wide.h"

enum { MOST_TEMPORARY_NAMES = 100, MOST_AT_ONCE = 1 << 20 };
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

const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size) {
    const WCHAR *wide = to_wide(context, path);
    HANDLE file =
        CreateFileW(wide, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD error = GetLastError();
        *kind = GetFileAttributesW(wide) == INVALID_FILE_ATTRIBUTES ? OS_MISSING : OS_OTHER;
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

static const char *read_exactly(Context *context, HANDLE file, uint8_t *contents, size_t size) {
    uint8_t extra;
    for (size_t done = 0;;) {
        DWORD count = 0;
        if (!ReadFile(file, done < size ? contents + done : &extra,
                      done < size ? portion(size - done) : 1, &count, NULL)) {
            return reason_for(context, GetLastError());
        }
        done += count;
        if (count == 0 || done > size) {
            return done == size ? NULL : "its size changed while it was being read";
        }
    }
}

const char *os_read(Context *context, const char *path, uint8_t *contents, size_t size) {
    HANDLE file =
        CreateFileW(to_wide(context, path), GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    const char *reason = read_exactly(context, file, contents, size);
    CloseHandle(file);
    return reason;
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    // The dot takes the place of any separator at the end.
    const WCHAR *wide =
        to_wide(context, join_bytes(context, bytes_of_string(path), bytes_of_string("\\.")));
    DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    WCHAR *whole = allocate(context, (size_t)room + 1, sizeof *whole);
    if (!whole || !GetFullPathNameW(wide, room, whole, NULL)) {
        return reason_for(context, GetLastError());
    }
    *full = from_wide(context, CharLowerW(whole));
    return NULL;
}

const char *os_list(Context *context, const char *folder, Strings *names) {
    Bytes start = bytes_of_string(folder);
    const char *all = os_is_separator((char)bytes_u8(start, start.size - 1)) ? "*" : "\\*";
    WIN32_FIND_DATAW entry;
    HANDLE search =
        FindFirstFileW(to_wide(context, join_bytes(context, start, bytes_of_string(all))), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return reason_for(context, GetLastError());
    }
    do {
        const char *name = from_wide(context, entry.cFileName);
        APPEND(context, *names, name);
    } while (FindNextFileW(search, &entry));
    DWORD error = GetLastError();
    FindClose(search);
    return error == ERROR_NO_MORE_FILES ? NULL : reason_for(context, error);
}

// Returns the error, or 0. The file is closed either way.
static DWORD fill(HANDLE file, Bytes contents) {
    DWORD count = 0;
    while (contents.size && WriteFile(file, contents.data, portion(contents.size), &count, NULL)) {
        contents = bytes_from(contents, count);
    }
    DWORD error = contents.size == 0 && FlushFileBuffers(file) ? 0 : GetLastError();
    return CloseHandle(file) || error ? error : GetLastError();
}

const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    const WCHAR *target = to_wide(context, path);
    DWORD error = ERROR_FILE_EXISTS;
    for (unsigned attempt = 0; error == ERROR_FILE_EXISTS && attempt < MOST_TEMPORARY_NAMES;
         attempt++) {
        const char *name =
            format_string(context, ".patcher-%u-%u.tmp", (unsigned)GetCurrentProcessId(), attempt);
        const WCHAR *temporary =
            to_wide(context, join_bytes(context, bytes_of_string(folder), bytes_of_string(name)));
        HANDLE file =
            CreateFileW(temporary, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file == INVALID_HANDLE_VALUE) {
            error = GetLastError();
            continue;
        }
        error = fill(file, contents);
        if (!error &&
            MoveFileExW(temporary, target,
                        MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0))) {
            return NULL;
        }
        error = error ? error : GetLastError();
        DeleteFileW(temporary);
        break;
    }
    return reason_for(context, error);
}
