// Keeps the off-screen picture of the zoomed game.
#include "patches/winmine/features/canvas.h"

typedef DWORD(WINAPI *set_layout_function)(HDC dc, DWORD layout);

static HDC canvas;
static HBITMAP bitmap;
static SIZE canvas_size;
static bool is_mirrored;

// The windows of right-to-left editions are mirrored. Windows NT has neither those nor SetLayout,
// so it is sought only when needed.
static void set_mirroring(HDC dc, bool on) {
    if (is_mirrored) {
        FARPROC found = GetProcAddress(GetModuleHandleW(L"gdi32.dll"), "SetLayout");
        ((set_layout_function)(void (*)(void))found)(dc, on ? LAYOUT_RTL : 0);
    }
}

static bool resize(HWND window, SIZE size) {
    HDC screen = GetDC(window);
    if (!canvas) {
        canvas = CreateCompatibleDC(screen);
    }
    HBITMAP fresh = canvas ? CreateCompatibleBitmap(screen, size.cx, size.cy) : NULL;
    ReleaseDC(window, screen);
    if (!fresh) {
        return false;
    }
    SelectObject(canvas, fresh);
    if (bitmap) {
        DeleteObject(bitmap);
    }
    bitmap = fresh;
    canvas_size = size;
    return true;
}

bool canvas_prepare(HWND window, SIZE size) {
    if (!resize(window, size)) {
        return false;
    }
    is_mirrored = GetWindowLongW(window, GWL_EXSTYLE) & WS_EX_LAYOUTRTL;
    set_mirroring(canvas, false);
    RECT all = {0, 0, size.cx, size.cy};
    FillRect(canvas, &all, (HBRUSH)GetClassLongPtrW(window, GCLP_HBRBACKGROUND));
    return true;
}

HDC canvas_begin(void) {
    // The game leaves its pen selected, as it may in a window's context, and deletes it later.
    SaveDC(canvas);
    set_mirroring(canvas, true);
    return canvas;
}

void canvas_show(HDC dc, RECT part, int factor) {
    RestoreDC(canvas, -1);
    int cx = min(part.right, canvas_size.cx) - part.left;
    int cy = min(part.bottom, canvas_size.cy) - part.top;
    if (cx <= 0 || cy <= 0) {
        return;
    }
    // The canvas is already as the player should see it, so copy it with no mirror on either side.
    int left = is_mirrored ? canvas_size.cx - part.left - cx : part.left;
    set_mirroring(canvas, false);
    set_mirroring(dc, false);
    SetStretchBltMode(dc, COLORONCOLOR);
    StretchBlt(dc, left * factor, part.top * factor, cx * factor, cy * factor, canvas, left,
               part.top, cx, cy, SRCCOPY);
    set_mirroring(dc, true);
}
