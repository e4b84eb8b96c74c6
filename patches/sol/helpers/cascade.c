// Each card leaves its foundation at a random speed, falls, and loses a fifth of its speed at each
// bounce. Nothing is erased, which makes the trails.
#include "patches/sol/helpers/cascade.h"

enum { MILLISECONDS_A_STEP = 5, RANKS = 13 };

// Places and speeds are measured in tenths of a pixel of the stage.
enum { TENTHS = 10, GRAVITY = 3, SLOWEST = 20, FASTEST = 60, HIGHEST_TOSS = 60 };

typedef struct {
    DrawCard *draw;
    SIZE stage;
    DWORD next_step; // when it is due, by GetTickCount
    uint32_t random;
} Cascade;

// NT 3.1 has no C library that a patch could import.
static int random_below(Cascade *cascade, int limit) {
    cascade->random = cascade->random * 1664525 + 1013904223;
    return (int)(cascade->random >> 16) % limit;
}

static bool stops_cascade(UINT message) {
    return message == WM_KEYDOWN || message == WM_SYSKEYDOWN || message == WM_LBUTTONDOWN ||
           message == WM_RBUTTONDOWN || message == WM_MBUTTONDOWN || message == WM_NCLBUTTONDOWN;
}

// Serves the window until the next step is due. Returns false if the cascade is to stop.
static bool wait_for_step(Cascade *cascade) {
    cascade->next_step += MILLISECONDS_A_STEP;
    int left = (int)(cascade->next_step - GetTickCount());
    MsgWaitForMultipleObjects(0, NULL, FALSE, (DWORD)max(left, 0), QS_ALLINPUT);
    MSG message;
    while (game && PeekMessageW(&message, NULL, 0, 0, PM_NOREMOVE)) {
        if (stops_cascade(message.message)) {
            return false;
        }
        GetMessageW(&message, NULL, 0, 0);
        DispatchMessageW(&message);
    }
    return game != NULL;
}

static bool bounce(Cascade *cascade, int card, POINT start) {
    RECT client;
    GetClientRect(main_window, &client);
    SIZE room = {cascade->stage.cx * TENTHS, cascade->stage.cy * TENTHS};
    POINT at = {MulDiv(start.x, room.cx, client.right), MulDiv(start.y, room.cy, client.bottom)};
    int floor = MulDiv(client.bottom - card_height, room.cy, client.bottom);
    POINT speed = {.x = SLOWEST + random_below(cascade, FASTEST - SLOWEST)};
    speed.y = -random_below(cascade, HIGHEST_TOSS);
    if (random_below(cascade, 4) > 0) { // most go left, where there is more room
        speed.x = -speed.x;
    }
    for (POINT shown = start; shown.x > -card_width && shown.x < client.right;) {
        HDC dc = GetDC(main_window);
        cascade->draw(dc, shown.x, shown.y, card_width, card_height, card, DRAW_FACE, felt_colour);
        ReleaseDC(main_window, dc);
        if (!wait_for_step(cascade)) {
            return false;
        }
        speed.y += GRAVITY;
        at = (POINT){at.x + speed.x, at.y + speed.y};
        if (at.y > floor) {
            at.y = floor;
            speed.y = -speed.y * 4 / 5;
        }
        shown = (POINT){MulDiv(at.x, client.right, room.cx), MulDiv(at.y, client.bottom, room.cy)};
    }
    return true;
}

void run_cascade(DrawCard *draw, SIZE stage) {
    enum { FOUNDATIONS = FIRST_COLUMN - FIRST_FOUNDATION };
    // A copy, since a new game may be dealt meanwhile.
    Card cards[CARDS_IN_PACK];
    for (int i = 0; i < CARDS_IN_PACK; i++) {
        const Pile *pile = table()->piles[FIRST_FOUNDATION + i % FOUNDATIONS];
        cards[i] = pile->cards[RANKS - 1 - i / FOUNDATIONS];
    }
    Cascade cascade = {.draw = draw, .stage = stage, .next_step = GetTickCount()};
    cascade.random = cascade.next_step;
    for (int i = 0; i < CARDS_IN_PACK; i++) {
        if (IsIconic(main_window) || !bounce(&cascade, value_of(cards[i]), cards[i].at)) {
            return;
        }
    }
}
