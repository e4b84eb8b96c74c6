// Reads and writes the replays that the player names.
#include "patches/winmine/features/replay_files.h"

#include "patches/winmine/helpers/files.h"
#include "patches/winmine/moves/rawvf.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

static const struct recording *being_saved;

bool open_replay_file(const WCHAR *path, struct recording *recording) {
    // The instructions of the converters name their output video.txt.
    static const FileKind kind = {WORD_OPEN_REPLAY_TITLE, WORD_REPLAY_FILES, L"rawvf",
                                  L"*.rawvf;*.txt"};
    enum { ROOM = LARGEST_RAWVF + 1 }; // One byte more tells that a file is too long.
    uint8_t *bytes = VirtualAlloc(NULL, ROOM, MEM_COMMIT, PAGE_READWRITE);
    if (!bytes) {
        tell_of_fault(LAYOUT_TOO_LONG, kind.title);
        return false;
    }
    int size = path ? read_file(main_window, &kind, path, bytes, ROOM)
                    : ask_and_read(main_window, &kind, bytes, ROOM);
    enum layout_fault fault = LAYOUT_GOOD;
    if (size >= 0) {
        fault = rawvf_read(recording, bytes, rawvf_to_ascii(bytes, (size_t)size));
    }
    VirtualFree(bytes, 0, MEM_RELEASE);
    if (fault) {
        tell_of_fault(fault, kind.title);
    }
    return size >= 0 && !fault;
}

static void write_replay(void) {
    rawvf_write(being_saved, write_bytes);
}

void save_replay_file(HWND owner, const struct recording *recording) {
    static const FileKind kind = {WORD_SAVE_REPLAY_TITLE, WORD_REPLAY_FILES, L"rawvf", L"*.rawvf"};
    being_saved = recording;
    ask_and_write(owner, &kind, write_replay);
}

// Copies an argument without its quotes, and returns what follows it.
static const WCHAR *take_argument(const WCHAR *line, WCHAR argument[MAX_PATH]) {
    bool is_quoted = false;
    int length = 0;
    while (*line == L' ' || *line == L'\t') {
        line++;
    }
    for (; *line && (is_quoted || (*line != L' ' && *line != L'\t')); line++) {
        if (*line == L'"') {
            is_quoted = !is_quoted;
        } else if (length < MAX_PATH - 1) {
            argument[length++] = *line;
        }
    }
    argument[length] = 0;
    return line;
}

const WCHAR *file_on_command_line(void) {
    static WCHAR argument[MAX_PATH];
    const WCHAR *after_program = take_argument(GetCommandLineW(), argument);
    take_argument(after_program, argument);
    return argument[0] ? argument : NULL;
}
