// deck: stands in for the functions of cards.dll, and passes each call on if that file is there.
#include "patches/sol/features/cards_dll.h"

#include "patches/sol/deck/picture.h"
#include "patches/sol/piles.h"

static HMODULE dll;
static bool is_missing;

bool cards_dll_is_missing(void) {
    return is_missing;
}

// The function of the DLL that has this name, with the type of our stand-in.
#define IN_DLL(name, stand_in) ((__typeof__(&(stand_in)))(void *)GetProcAddress(dll, name))

BOOL WINAPI init_cards(int *width, int *height) {
    dll = LoadLibraryW(L"cards.dll");
    is_missing = !dll;
    *width = CLASSIC_WIDTH;
    *height = CLASSIC_HEIGHT;
    return is_missing || IN_DLL("cdtInit", init_cards)(width, height);
}

BOOL WINAPI draw_sized_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                            COLORREF felt) {
    return dll && IN_DLL("cdtDrawExt", draw_sized_card)(dc, x, y, width, height, card, mode, felt);
}

BOOL WINAPI draw_plain_card(HDC dc, int x, int y, int card, DWORD mode, COLORREF felt) {
    return draw_card(dc, x, y, CLASSIC_WIDTH, CLASSIC_HEIGHT, card, mode, felt);
}

BOOL WINAPI animate_back(HDC dc, int back, int x, int y, int frame) {
    return dll && IN_DLL("cdtAnimate", animate_back)(dc, back, x, y, frame);
}

void WINAPI release_cards(void) {
    if (dll) {
        IN_DLL("cdtTerm", release_cards)();
    }
}
