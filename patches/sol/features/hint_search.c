// Runs one search at a time. While its thread lives, that alone touches the question, the adviser
// and the advice.
#include "patches/sol/features/hint_search.h"

#include "patches/sol/helpers/round.h"
#include "patches/sol/solver/stuck.h"

enum { WM_SEARCH_DONE = WM_APP + 0x504 };

static KlondikeGame question;
static KlondikeAdviser adviser;
static KlondikeAdvice advice;
static volatile bool is_cancelled;

static HANDLE thread;
static WPARAM search_number; // tells the message of this search from that of a cancelled one
static bool answer_waits;    // for a drag to end
static void (*take_advice)(KlondikeAdvice);

// Returns false for cards that only a mod could have put so.
static bool describe(const Snapshot *cards, KlondikeGame *described) {
    return snapshot_describe(cards, round_rule_set(), described);
}

bool search_finds_no_move(const Snapshot *cards) {
    KlondikeGame described;
    return describe(cards, &described) && klondike_is_stuck(&described);
}

// Only the pages that a search gets to take up real memory, and all are given back after it.
static DWORD WINAPI think(void *number) {
    size_t size = klondike_solver_size(KLONDIKE_ADVICE_BUDGET);
    void *memory = VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory) {
        KlondikeSolver *solver = klondike_solver_in(memory, KLONDIKE_ADVICE_BUDGET);
        advice = klondike_advise(&adviser, solver, &question, &is_cancelled);
        VirtualFree(memory, 0, MEM_RELEASE);
    }
    PostMessageW(main_window, WM_SEARCH_DONE, (WPARAM)number, 0);
    return 0;
}

void search_cancel(void) {
    if (thread) {
        is_cancelled = true;
        WaitForSingleObject(thread, INFINITE);
        CloseHandle(thread);
        thread = NULL;
    }
    is_cancelled = answer_waits = false;
    search_number++;
}

void search_start(const Snapshot *cards, void (*answer)(KlondikeAdvice)) {
    search_cancel();
    take_advice = answer;
    advice = (KlondikeAdvice){.outlook = KLONDIKE_NO_ANSWER};
    if (describe(cards, &question)) {
        DWORD id;
        thread = CreateThread(NULL, 0, think, (void *)search_number, 0, &id);
    } else {
        advice.outlook = KLONDIKE_NO_WIN_FOUND;
    }
    if (!thread) {
        PostMessageW(main_window, WM_SEARCH_DONE, search_number, 0);
    }
}

WRAPPER_FOR(window_proc, LRESULT, take_answer, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message != WM_SEARCH_DONE) {
        LRESULT result = next_take_answer(window, message, w, l);
        if (answer_waits && game && !is_dragging()) {
            answer_waits = false;
            PostMessageW(window, WM_SEARCH_DONE, search_number, 0);
        }
        return result;
    }
    if (w == search_number && is_dragging()) {
        answer_waits = true;
    } else if (w == search_number) {
        search_cancel();
        take_advice(advice);
    }
    return 0;
}
