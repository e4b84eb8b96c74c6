// Runs jobs on the game's thread, and finds out when that thread has nothing left to do.
//
// A loop that waits for messages (the main loop, a dialog, a menu) is idle when it hands a marker
// to our hidden window and nothing is queued behind it. A loop that polls (the face button, the
// cascade) may never take the marker. It is idle when it has found nothing many times in a row,
// and is then held until a message comes, so that it neither spins nor runs ahead of the test.
#include "driver.h"

enum { RUN_JOB = WM_APP, MARKER };
enum { HANG_MILLISECONDS = 60000, POLLS_BEFORE_HOLD = 20 };

typedef BOOL(WINAPI *PeekFunction)(MSG *, HWND, UINT, UINT, UINT);

static HWND hidden_window;
static HANDLE idle_asked, idle_reached; // events
static volatile LONG test_is_waiting;
static int empty_polls;
static volatile bool polls_run_free;

static void report_idle(void) {
    test_is_waiting = false;
    SetEvent(idle_reached);
}

// A modal dialog's loop shows it on first finding the queue empty, which the marker would put off.
static BOOL CALLBACK show_if_modal_dialog(HWND window, LPARAM unused) {
    (void)unused;
    bool is_dialog = GetClassWord(window, GCW_ATOM) == (ULONG_PTR)WC_DIALOG;
    if (is_dialog && !IsWindowVisible(window) && !IsWindowEnabled(GetWindow(window, GW_OWNER))) {
        ShowWindow(window, SW_SHOWNORMAL);
    }
    return TRUE;
}

static void handle_marker(void) {
    MSG next = {0};
    if (!test_is_waiting) {
        return; // a polling loop answered first
    }
    EnumThreadWindows(GetCurrentThreadId(), show_if_modal_dialog, 0);
    while (PeekMessageW(&next, NULL, WM_PAINT, WM_PAINT, PM_NOREMOVE | PM_QS_PAINT)) {
        DispatchMessageW(&next);
    }
    while (PeekMessageW(&next, hidden_window, MARKER, MARKER, PM_REMOVE) &&
           next.message == MARKER) {
        // Markers left over from a polling loop would queue behind each other for ever.
    }
    if (next.message == WM_QUIT) {
        PostQuitMessage((int)next.wParam);
    } else if (!PeekMessageW(&next, NULL, 0, 0, PM_NOREMOVE | QS_POSTMESSAGE << 16)) {
        report_idle();
    } else if (next.message != WM_QUIT) {
        PostMessageW(hidden_window, MARKER, 0, 0);
    }
}

static LRESULT CALLBACK hidden_window_proc(HWND window, UINT message, WPARAM a, LPARAM b) {
    switch (message) {
    case RUN_JOB:
        ((void (*)(void *))a)((void *)b);
        return 0;
    case MARKER:
        handle_marker();
        return 0;
    default:
        return DefWindowProcW(window, message, a, b);
    }
}

// A posted message carries the real pointer's position, which the face button's loop goes by.
static void place_pointer(MSG *message) {
    if (message->message >= WM_MOUSEMOVE && message->message <= WM_MBUTTONDBLCLK) {
        message->pt = (POINT){(short)LOWORD(message->lParam), (short)HIWORD(message->lParam)};
        ClientToScreen(message->hwnd, &message->pt);
    }
}

static BOOL poll(PeekFunction peek, MSG *message, HWND window, UINT first, UINT last, UINT flags) {
    for (;;) {
        // Read before the peek, which then sees all that was posted before the test asked.
        bool asked = test_is_waiting;
        if (peek(message, window, first, last, flags)) {
            empty_polls = 0;
            place_pointer(message);
            return TRUE;
        }
        if (polls_run_free || empty_polls < POLLS_BEFORE_HOLD) {
            empty_polls++;
            return FALSE;
        }
        if (asked) {
            report_idle();
        }
        MsgWaitForMultipleObjects(1, &idle_asked, FALSE, INFINITE, QS_ALLINPUT);
    }
}

// A gliding card asks before each frame whether a key has been pressed. The answer is yes, which
// ends the glide at once, unless the test wants to see it.
static int milliseconds_to_glide = -1;

// The next glide runs for this long, and is then held until a key or a click comes.
EXPORT void hold_glide_after(int milliseconds) {
    milliseconds_to_glide = milliseconds;
}

static BOOL interrupt_glide(MSG *message) {
    enum { MILLISECONDS_A_FRAME = 10 };
    if (milliseconds_to_glide > 0) {
        milliseconds_to_glide = max(milliseconds_to_glide - MILLISECONDS_A_FRAME, 0);
        pass_ticks(MILLISECONDS_A_FRAME);
        return FALSE;
    }
    while (milliseconds_to_glide == 0 &&
           !poll(PeekMessageW, message, NULL, WM_KEYFIRST, WM_LBUTTONDOWN, PM_NOREMOVE)) {
    }
    milliseconds_to_glide = -1;
    return TRUE;
}

static BOOL WINAPI peek_wide(MSG *message, HWND window, UINT first, UINT last, UINT flags) {
    if (first == last && first != 0 && flags == PM_NOREMOVE) {
        return first == WM_KEYDOWN && interrupt_glide(message);
    }
    return poll(PeekMessageW, message, window, first, last, flags);
}

static BOOL WINAPI peek_ansi(MSG *message, HWND window, UINT first, UINT last, UINT flags) {
    return poll(PeekMessageA, message, window, first, last, flags);
}

static BOOL WINAPI get_wide(MSG *message, HWND window, UINT first, UINT last) {
    empty_polls = 0;
    return GetMessageW(message, window, first, last);
}

static BOOL WINAPI get_ansi(MSG *message, HWND window, UINT first, UINT last) {
    empty_polls = 0;
    return GetMessageA(message, window, first, last);
}

static int waits_skipped;

// Each is a step of the cascade, or a frame of a glide.
EXPORT int count_waits(void) {
    return waits_skipped;
}

// From now on a loop that polls is not held, so the cascade runs to its end.
EXPORT void let_polls_run(void) {
    polls_run_free = true;
}

// The cascade paces itself with this call, and polls only if it reports input.
static DWORD WINAPI report_input(DWORD count, const HANDLE *handles, BOOL all, DWORD milliseconds,
                                 DWORD mask) {
    waits_skipped += count == 0;
    return count ? MsgWaitForMultipleObjects(count, handles, all, milliseconds, mask)
                 : WAIT_OBJECT_0;
}

void pump_install(void) {
    WNDCLASSW class = {.lpfnWndProc = hidden_window_proc, .lpszClassName = L"TestDriver"};
    RegisterClassW(&class);
    hidden_window =
        CreateWindowW(class.lpszClassName, L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    idle_asked = CreateEventW(NULL, FALSE, FALSE, NULL);
    idle_reached = CreateEventW(NULL, FALSE, FALSE, NULL);

    replace_import("PeekMessageW", (AnyFunction)peek_wide);
    replace_import("PeekMessageA", (AnyFunction)peek_ansi);
    replace_import("GetMessageW", (AnyFunction)get_wide);
    replace_import("GetMessageA", (AnyFunction)get_ansi);
    replace_import("MsgWaitForMultipleObjects", (AnyFunction)report_input);
}

bool pump_run(void (*job)(void *), void *context) {
    return SendMessageTimeoutW(hidden_window, RUN_JOB, (WPARAM)job, (LPARAM)context, SMTO_NORMAL,
                               HANG_MILLISECONDS, NULL);
}

bool pump_wait_until_idle(void) {
    test_is_waiting = true;
    SetEvent(idle_asked);
    PostMessageW(hidden_window, MARKER, 0, 0);
    return WaitForSingleObject(idle_reached, HANG_MILLISECONDS) == WAIT_OBJECT_0;
}
