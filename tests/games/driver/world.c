// Puts the test in charge of all that differs between runs: the clock, timers and the pointer.
// It also keeps the game silent, and reports its message boxes.
#include "driver.h"

#include <stdlib.h>
#include <string.h>

// The clock

// The clock stands at this Unix time (24 November 2001) plus the seed. Its low 16 bits, which the
// games seed with, are zero.
#define SEED_EPOCH 0x3C000000
#define SECONDS_FROM_1601_TO_1970 11644473600LL
#define FILETIME_UNITS_PER_SECOND 10000000

static DWORD seed;

EXPORT void set_seed(DWORD value) {
    seed = value;
}

static DWORD ticks_passed;

void pass_ticks(DWORD milliseconds) {
    ticks_passed += milliseconds;
}

static DWORD WINAPI fixed_tick_count(void) {
    return seed + ticks_passed;
}

// Only the performance counter moves, and only when told to or as a timer fires.
#define COUNTS_PER_MILLISECOND 10000LL

static LONGLONG counts_passed;

EXPORT void pass_time(int milliseconds) {
    counts_passed += milliseconds * COUNTS_PER_MILLISECOND;
}

static BOOL WINAPI fixed_performance_counter(LARGE_INTEGER *counter) {
    counter->QuadPart = seed + counts_passed;
    return TRUE;
}

static BOOL WINAPI fixed_performance_frequency(LARGE_INTEGER *frequency) {
    frequency->QuadPart = 1000 * COUNTS_PER_MILLISECOND;
    return TRUE;
}

static INT_PTR fixed_time(INT_PTR *copy) {
    INT_PTR now = (INT_PTR)(SEED_EPOCH + seed);
    if (copy) {
        *copy = now;
    }
    return now;
}

static void WINAPI fixed_file_time(FILETIME *time) {
    LONGLONG units = (SECONDS_FROM_1601_TO_1970 + SEED_EPOCH + seed) * FILETIME_UNITS_PER_SECOND;
    memcpy(time, &units, sizeof *time);
}

static void WINAPI fixed_system_time(SYSTEMTIME *time) {
    FILETIME now;
    fixed_file_time(&now);
    FileTimeToSystemTime(&now, time);
}

// Timers

typedef struct {
    HWND window;
    UINT_PTR id;
    TIMERPROC callback;
    bool running;
    UINT period;
} Timer;

static Timer timers[8];

static BOOL WINAPI kill_timer(HWND window, UINT_PTR id) {
    for (Timer *timer = timers; timer < timers + COUNT_OF(timers); timer++) {
        if (timer->running && timer->window == window && timer->id == id) {
            timer->running = false;
            return TRUE;
        }
    }
    return FALSE;
}

static UINT_PTR WINAPI set_timer(HWND window, UINT_PTR id, UINT period, TIMERPROC callback) {
    kill_timer(window, id);
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        if (!timers[i].running) {
            timers[i] = (Timer){window, window ? id : i + 1, callback, true, period};
            return timers[i].id;
        }
    }
    return 0;
}

// That of the game's own clock. The timers of patches are faster.
static UINT longest_period(void) {
    UINT longest = 0;
    for (const Timer *timer = timers; timer < timers + COUNT_OF(timers); timer++) {
        longest = max(longest, timer->period);
    }
    return longest;
}

// Fires every running timer `count` times. Call on the game's thread.
EXPORT void tick(int count) {
    while (count-- > 0) {
        pass_time((int)longest_period());
        for (const Timer *timer = timers; timer < timers + COUNT_OF(timers); timer++) {
            if (timer->running && timer->callback) {
                timer->callback(timer->window, WM_TIMER, timer->id, seed);
            } else if (timer->running) {
                SendMessageW(timer->window, WM_TIMER, timer->id, 0);
            }
        }
    }
}

// The pointer

// Wine reports the real pointer whenever a window or the capture changes, which would end a drag.
static LRESULT CALLBACK drop_real_mouse(int code, WPARAM message, LPARAM details) {
    return code < 0 ? CallNextHookEx(NULL, code, message, details) : TRUE;
}

// Solitaire drags by keyboard through the mouse message that moving the pointer causes.
static BOOL WINAPI set_cursor_position(int x, int y) {
    HWND window = GetCapture() ? GetCapture() : GetActiveWindow();
    POINT point = {x, y};
    return ScreenToClient(window, &point) &&
           PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(point.x, point.y));
}

// Sounds and message boxes

static BOOL WINAPI play_sound(const wchar_t *name, HMODULE module, DWORD flags) {
    (void)name;
    (void)module;
    (void)flags;
    return TRUE;
}

static int WINAPI message_box_wide(HWND owner, const wchar_t *text, const wchar_t *title,
                                   UINT type) {
    protocol_event("box", text, wcslen(text) * sizeof *text);
    return MessageBoxW(owner, text, title, type);
}

static int WINAPI message_box_ansi(HWND owner, const char *text, const char *title, UINT type) {
    wchar_t wide[1024];
    int length = MultiByteToWideChar(CP_ACP, 0, text, (int)strlen(text), wide, COUNT_OF(wide));
    protocol_event("box", wide, (size_t)length * sizeof *wide);
    return MessageBoxA(owner, text, title, type);
}

void world_install(void) {
    const char *first_seed = getenv("DRIVER_SEED");
    seed = first_seed ? strtoul(first_seed, NULL, 10) : 0;

    replace_import("GetTickCount", (AnyFunction)fixed_tick_count);
    replace_import("QueryPerformanceCounter", (AnyFunction)fixed_performance_counter);
    replace_import("QueryPerformanceFrequency", (AnyFunction)fixed_performance_frequency);
    replace_import("time", (AnyFunction)fixed_time);
    replace_import("GetSystemTimeAsFileTime", (AnyFunction)fixed_file_time);
    replace_import("GetSystemTime", (AnyFunction)fixed_system_time);
    replace_import("GetLocalTime", (AnyFunction)fixed_system_time);
    replace_import("SetTimer", (AnyFunction)set_timer);
    replace_import("KillTimer", (AnyFunction)kill_timer);
    replace_import("SetCursorPos", (AnyFunction)set_cursor_position);
    replace_import("PlaySoundW", (AnyFunction)play_sound);
    replace_import("MessageBoxW", (AnyFunction)message_box_wide);
    replace_import("MessageBoxA", (AnyFunction)message_box_ansi);
    SetWindowsHookExW(WH_MOUSE, drop_real_mouse, NULL, GetCurrentThreadId());
}
