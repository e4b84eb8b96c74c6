// Asks about the screen by the best means that this Windows has.
#include "patches/common/screen.h"

typedef BOOL(WINAPI *declare_function)(void);
typedef HMONITOR(WINAPI *find_monitor_function)(const RECT *rect, DWORD flags);
typedef BOOL(WINAPI *describe_monitor_function)(HMONITOR monitor, MONITORINFO *info);
typedef void (*any_function)(void);

static any_function user32_function(const char *name) {
    return (any_function)GetProcAddress(GetModuleHandleW(L"user32.dll"), name);
}

void screen_declare_dpi_aware(void) {
    declare_function declare = (declare_function)user32_function("SetProcessDPIAware");
    if (declare) {
        declare();
    }
}

int screen_dpi(void) {
    HDC dc = GetDC(NULL);
    int dpi = GetDeviceCaps(dc, LOGPIXELSY);
    ReleaseDC(NULL, dc);
    return max(dpi, USUAL_DPI);
}

RECT screen_work_area(RECT window) {
    // Several monitors came with Windows 2000, and the taskbar with NT 4.
    find_monitor_function find = (find_monitor_function)user32_function("MonitorFromRect");
    describe_monitor_function describe =
        (describe_monitor_function)user32_function("GetMonitorInfoW");
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    if (find && describe && describe(find(&window, MONITOR_DEFAULTTONEAREST), &monitor)) {
        return monitor.rcWork;
    }
    RECT area = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    SystemParametersInfoW(SPI_GETWORKAREA, 0, &area, 0);
    return area;
}

RECT screen_bring_into_view(RECT window) {
    RECT area = screen_work_area(window);
    LONG width = min(window.right - window.left, area.right - area.left);
    LONG height = min(window.bottom - window.top, area.bottom - area.top);
    LONG left = max(area.left, min(window.left, area.right - width));
    LONG top = max(area.top, min(window.top, area.bottom - height));
    return (RECT){left, top, left + width, top + height};
}
