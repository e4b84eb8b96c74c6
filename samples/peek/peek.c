// Prints a running game's globals: Solitaire's score, or Minesweeper's field and figures.
// It only reads, and knows no address: they come from the patcher, on standard input.
//
//     patcher info --json sol_plus.exe | peek sol_plus.exe --watch
#include <windows.h>

#include <psapi.h>
#include <tlhelp32.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BOARD_ROWS = 27, BOARD_COLUMNS = 32 };
enum { CELL_MINE = 0x80, CELL_OPENED = 0x40, CELL_SPRITE = 0x1f };
enum { HELD_QUESTION = 9, FALSE_FLAG = 11, QUESTION = 13, FLAG = 14 };
enum { WATCH_MILLISECONDS = 200, TRIES_WHILE_IT_LOADS = 50 };

// All that is shown. A game has only some of these.
static const char *const figures[] = {
    "score",   "scoring",   "deal",       "draw",       "moves",       "won",
    "outlook", "hint_from", "hint_to",    "hint_cards", "proven_lost", "width",
    "height",  "mines",     "mines_left", "opened",     "mine_hits",   "seconds"};

typedef struct {
    int32_t figures[ARRAYSIZE(figures)];
    int32_t width, height;
    uint8_t board[BOARD_ROWS][BOARD_COLUMNS];
} State;

static char info[1 << 16]; // the output of `patcher info --json`
static HANDLE game;
static uint64_t distance_moved; // from the base in the file to where Windows loaded it

static _Noreturn void fail(const char *why) {
    fprintf(stderr, "peek: %s\n", why);
    exit(1);
}

// Finds `"name": "0x..."` in the JSON, and returns the address or 0.
static uint64_t listed_address(const char *name) {
    char key[32];
    sprintf(key, "\"%s\"", name);
    for (const char *at = strstr(info, key); at; at = strstr(at + 1, key)) {
        const char *value = at + strlen(key);
        value += strspn(value, ": \t\r\n");
        if (strncmp(value, "\"0x", 3) == 0) {
            return strtoull(value + 1, NULL, 16);
        }
    }
    return 0;
}

static DWORD find_process(const char *name) {
    DWORD found = 0;
    PROCESSENTRY32 process = {.dwSize = sizeof process};
    HANDLE list = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    for (BOOL more = Process32First(list, &process); more; more = Process32Next(list, &process)) {
        if (lstrcmpiA(process.szExeFile, name) == 0) {
            if (found) {
                fail("several programs of that name are running; give a process id");
            }
            found = process.th32ProcessID;
        }
    }
    CloseHandle(list);
    return found;
}

static DWORD wait_for_process(const char *name) {
    DWORD id = find_process(name);
    if (!id) {
        fprintf(stderr, "peek: waiting for %s to start\n", name);
        fflush(stderr);
    }
    for (; !id; id = find_process(name)) {
        Sleep(WATCH_MILLISECONDS);
    }
    return id;
}

static bool find_program(void) {
    void *program; // the first module
    DWORD size;
    if (!EnumProcessModules(game, (HMODULE *)&program, sizeof program, &size) || size == 0) {
        return false;
    }
    distance_moved = (uintptr_t)program - listed_address("base");
    return true;
}

static void open_game(const char *name_or_id, bool watching) {
    char *end;
    DWORD id = strtoul(name_or_id, &end, 10);
    if (*end) {
        id = watching ? wait_for_process(name_or_id) : find_process(name_or_id);
    }
    game = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, id);
    if (!game) {
        fail("that game is not running, or may not be read");
    }
    // A process that has only just started lists no modules yet.
    for (int tries = watching ? TRIES_WHILE_IT_LOADS : 1; !find_program();) {
        if (--tries == 0) {
            fail("cannot find the game in its process; a 64-bit game needs peek64.exe");
        }
        Sleep(WATCH_MILLISECONDS);
    }
}

// Leaves `value` alone if the game has no such global.
static bool read_global(const char *name, void *value, size_t size) {
    uint64_t address = listed_address(name);
    return !address || ReadProcessMemory(game, (void *)(uintptr_t)(address + distance_moved), value,
                                         size, NULL);
}

static bool read_state(State *state) {
    bool read = read_global("board", state->board, sizeof state->board) &&
                read_global("width", &state->width, sizeof state->width) &&
                read_global("height", &state->height, sizeof state->height);
    for (size_t i = 0; read && i < ARRAYSIZE(figures); i++) {
        read = read_global(figures[i], &state->figures[i], sizeof state->figures[i]);
    }
    return read && state->width <= BOARD_COLUMNS - 2 && state->height <= BOARD_ROWS - 2;
}

static int cell_letter(uint8_t cell) {
    int sprite = cell & CELL_SPRITE;
    bool mine = cell & CELL_MINE;
    if (cell & CELL_OPENED && mine) {
        return '!';
    }
    if (cell & CELL_OPENED) {
        return sprite ? '0' + sprite : '.';
    }
    if (sprite == FLAG || sprite == FALSE_FLAG) {
        return mine ? 'F' : 'x';
    }
    if (mine) {
        return '*';
    }
    return sprite == QUESTION || sprite == HELD_QUESTION ? '?' : '#';
}

static void print_state(const State *state) {
    for (int y = 1; y <= state->height; y++) {
        for (int x = 1; x <= state->width; x++) {
            printf("%c%c", cell_letter(state->board[y][x]), x < state->width ? ' ' : '\n');
        }
    }
    if (state->height > 0) {
        puts("# covered  * mine  F flagged mine  x false flag  ? question mark  ! exploded  "
             ". and 1-8 opened");
    }
    const char *gap = "";
    for (size_t i = 0; i < ARRAYSIZE(figures); i++) {
        if (listed_address(figures[i])) {
            printf("%s%s=%d", gap, figures[i], state->figures[i]);
            gap = " ";
        }
    }
    puts("");
    fflush(stdout);
}

// Prints each change until the game ends.
static void watch(State shown) {
    while (WaitForSingleObject(game, WATCH_MILLISECONDS) == WAIT_TIMEOUT) {
        State now = shown;
        if (read_state(&now) && memcmp(&now, &shown, sizeof now) != 0) {
            print_state(&now);
            shown = now;
        }
    }
}

int main(int argc, char **argv) {
    bool watching = false;
    const char *name = NULL;
    int names = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--watch") == 0) {
            watching = true;
        } else {
            name = argv[i];
            names++;
        }
    }
    if (names != 1 || name[0] == '-') {
        fputs("usage: patcher info --json GAME.exe | peek GAME.exe|PROCESS_ID [--watch]\n", stderr);
        return 2;
    }
    fread(info, 1, sizeof info - 1, stdin);
    if (!listed_address("base") ||
        !(listed_address("board") || listed_address("score") || listed_address("outlook"))) {
        fail("the input lists no globals; Solitaire has them only with score-dump or hint");
    }
    open_game(name, watching);
    State state = {0};
    if (!read_state(&state)) {
        fail("cannot read the globals; is this the game that the input describes?");
    }
    print_state(&state);
    if (watching) {
        watch(state);
    }
    return 0;
}
