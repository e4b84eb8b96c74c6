// Finds the work area by the best means that this Windows has.
#include "patches/winmine/features/work_area.h"

typedef HMONITOR(WINAPI *find_monitor_function)(const RECT *rect, DWORD flags);
typedef BOOL(WINAPI *describe_monitor_function)(HMONITOR monitor, MONITORINFO *info);
typedef void (*any_function)(void);

static any_function user32_function(const char *name) {
    return (any_function)GetProcAddress(GetModuleHandleW(L"user32.dll"), name);
}

RECT work_area_around(const RECT *window) {
    // Several monitors came with Windows 2000, and the taskbar with NT 4.
    find_monitor_function find = (find_monitor_function)user32_function("MonitorFromRect");
    describe_monitor_function describe =
        (describe_monitor_function)user32_function("GetMonitorInfoW");
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    if (find && describe && describe(find(window, MONITOR_DEFAULTTONEAREST), &monitor)) {
        return monitor.rcWork;
    }
    RECT area = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    SystemParametersInfoW(SPI_GETWORKAREA, 0, &area, 0);
    return area;
}
