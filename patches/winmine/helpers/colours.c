// Gives the frame, the bevels and the footer the colours that a patch has set.
#include "patches/common/contrast.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"

// Each is 0xRRGGBB, or NOT_SET.
extern const int frame_colour, bevel_light_colour, bevel_dark_colour, footer_colour;
enum { NOT_SET = -1 };

// The game leaves its frame to Windows, which fills it with the brush of the window's class.
WRAPPER_FOR(window_proc, LRESULT, colour_frame,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_CREATE && frame_colour != NOT_SET) {
        HBRUSH brush = CreateSolidBrush(colour_of_table(frame_colour));
        SetClassLongPtrW(window, GCLP_HBRBACKGROUND, (LONG_PTR)brush);
    }
    return next_colour_frame(window, message, wparam, lparam);
}

// A bevel that has no colour of its own is a lighter or darker shade of the frame. Returns
// CLR_INVALID if it stays as the game draws it.
static COLORREF colour_of_edge(bool is_light) {
    int own = is_light ? bevel_light_colour : bevel_dark_colour;
    if (own != NOT_SET) {
        return colour_of_table(own);
    }
    if (frame_colour == NOT_SET) {
        return CLR_INVALID;
    }
    COLORREF limit = is_light ? RGB(255, 255, 255) : RGB(0, 0, 0);
    return colour_between(colour_of_table(frame_colour), limit, 35);
}

WRAPPER_FOR(draw_bevel, BOOL, colour_bevel, (HDC dc, int x, int y)) {
    int mode = GetROP2(dc);
    COLORREF colour = colour_of_edge(mode == R2_WHITE);
    if (colour == CLR_INVALID) {
        return next_colour_bevel(dc, x, y);
    }
    HGDIOBJ former = SelectObject(dc, CreatePen(PS_SOLID, 1, colour));
    SetROP2(dc, R2_COPYPEN);
    BOOL drawn = next_colour_bevel(dc, x, y);
    SetROP2(dc, mode);
    DeleteObject(SelectObject(dc, former));
    return drawn;
}

WRAPPER_FOR(footer_paper, COLORREF, colour_footer, (void)) {
    return footer_colour == NOT_SET ? next_colour_footer() : colour_of_table(footer_colour);
}
