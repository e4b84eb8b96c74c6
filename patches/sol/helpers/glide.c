// Notes where the cards lie as the game announces a move, and glides them once it has made it.
#include "patches/sol/helpers/glide.h"

#include "patches/sol/helpers/smooth_paint.h"
#include "patches/sol/sites.h"

enum { MILLISECONDS_A_FRAME = 6, WHOLE_WAY = 1000 };

int glide_milliseconds = USUAL_GLIDE;

static POINT pressed_at;
static bool has_strayed;

// The move that has been announced.
static int target = NO_PILE;
static int cards_before; // on the target
static POINT starts[CARDS_IN_PACK];

bool press_is_a_drag(void) {
    return has_strayed;
}

static void follow_pointer(POINT point) {
    int leeway = card_width / 12;
    RECT near_press = {pressed_at.x - leeway, pressed_at.y - leeway, pressed_at.x + leeway,
                       pressed_at.y + leeway};
    if (point.x < near_press.left || point.x > near_press.right || point.y < near_press.top ||
        point.y > near_press.bottom) {
        has_strayed = true;
    }
}

static void note_move(int to, int from) {
    const Pile *source = table()->piles[from];
    for (int i = 0; i < source->count; i++) {
        starts[value_of(source->cards[i])] = source->cards[i].at;
    }
    target = to;
    cards_before = table()->piles[to]->count;
    game_drawing_is_held = true;
}

// The release of a button or key may wait, but a press may not.
static bool press_waits(void) {
    static const UINT presses[] = {WM_KEYDOWN,       WM_SYSKEYDOWN,  WM_LBUTTONDOWN,
                                   WM_LBUTTONDBLCLK, WM_RBUTTONDOWN, WM_NCLBUTTONDOWN};
    MSG message;
    for (int i = 0; i < COUNT_OF(presses); i++) {
        if (PeekMessageW(&message, NULL, presses[i], presses[i], PM_NOREMOVE)) {
            return true;
        }
    }
    return false;
}

// The cards start fast, and slow down as they arrive.
static void place_on_way(Lifted *lifted, int elapsed) {
    int time_left = MulDiv(glide_milliseconds - elapsed, WHOLE_WAY, glide_milliseconds);
    int way_left = time_left * time_left / WHOLE_WAY;
    const Pile *pile = table()->piles[lifted->pile];
    for (int i = 0; i < lifted->count; i++) {
        Card card = pile->cards[cards_before + i];
        POINT start = starts[value_of(card)];
        lifted->at[i] = (POINT){card.at.x + MulDiv(start.x - card.at.x, way_left, WHOLE_WAY),
                                card.at.y + MulDiv(start.y - card.at.y, way_left, WHOLE_WAY)};
    }
}

static void show(RECT area, const Lifted *lifted) {
    HDC dc = GetDC(main_window);
    paint_table(dc, area, draw_patched_card, lifted);
    ReleaseDC(main_window, dc);
    GdiFlush();
    InvalidateRect(main_window, &area, FALSE); // for whatever other patches paint over the table
}

static void glide(void) {
    const Pile *pile = table()->piles[target];
    Lifted lifted = {.pile = target, .count = pile->count - cards_before};
    target = NO_PILE;
    game_drawing_is_held = false;
    place_on_way(&lifted, 0);
    RECT covered = lifted_bounds(&lifted); // by the last frame
    UnionRect(&covered, &covered, &pile->area);
    DWORD start = GetTickCount();
    for (int elapsed = 0; elapsed < glide_milliseconds && !press_waits();) {
        place_on_way(&lifted, elapsed);
        RECT bounds = lifted_bounds(&lifted);
        UnionRect(&covered, &covered, &bounds);
        show(covered, &lifted);
        covered = bounds;
        MsgWaitForMultipleObjects(0, NULL, FALSE, MILLISECONDS_A_FRAME, QS_KEY | QS_MOUSEBUTTON);
        elapsed = (int)(GetTickCount() - start);
    }
    UnionRect(&covered, &covered, &pile->area);
    show(covered, NULL);
}

WRAPPER_FOR(game_proc, INT_PTR, glide_cards, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    bool is_press = message == GAME_BUTTON_DOWN || message == GAME_DOUBLE_CLICK;
    if (is_press && !is_dragging()) {
        pressed_at = *(POINT *)a;
        has_strayed = false;
    } else if (message == GAME_POINTER_MOVE && is_dragging()) {
        follow_pointer(*(POINT *)a);
    } else if (message == GAME_SAVE_UNDO && !has_strayed) {
        note_move((int)a, (int)b);
    }
    INT_PTR result = next_glide_cards(self, message, a, b);
    if (message == GAME_BUTTON_UP || message == GAME_IS_WON) {
        has_strayed = false;
    }
    // The game asks whether it is won after every move but those of the stock.
    bool move_is_made = is_press || message == GAME_BUTTON_UP || message == GAME_IS_WON;
    if (move_is_made && target != NO_PILE && game) {
        glide();
    }
    return result;
}
