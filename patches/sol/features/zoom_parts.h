// What passes between the parts of zoom. The scale is card_width over CLASSIC_WIDTH.
#ifndef PATCHES_SOL_FEATURES_ZOOM_PARTS_H
#define PATCHES_SOL_FEATURES_ZOOM_PARTS_H

#include "patches/sol/deck/picture.h"
#include "patches/sol/piles.h"
#include "patches/sol/sites.h"

// The client area that the original opens with.
enum { CLASSIC_TABLE_WIDTH = 585, CLASSIC_TABLE_HEIGHT = 384 };

// The widest card with which the original's table fits a client area.
static inline int card_width_within(SIZE room) {
    return min(room.cx * CLASSIC_WIDTH / CLASSIC_TABLE_WIDTH,
               room.cy * CLASSIC_WIDTH / CLASSIC_TABLE_HEIGHT);
}

// One of the original's measures at the present scale. It is rounded down, so that steps never add
// up to more than the room for them, but not to nothing.
static inline int zoomed(int measure) {
    return measure > 0 ? max(1, measure * card_width / CLASSIC_WIDTH) : measure;
}

// Makes all that is drawn on `dc` larger by `times` over `per`.
static inline void magnify(HDC dc, int times, int per) {
    SetMapMode(dc, MM_ANISOTROPIC);
    SetWindowExtEx(dc, per, per, NULL);
    SetViewportExtEx(dc, times, times, NULL);
}

// Each part is told whenever the table is laid out.
void zoom_cards(void);
void zoom_status(void);

// `step` is the usual one between face-up cards, and `bottom` the lowest that a card may reach.
void zoom_columns(int step, int bottom);

#endif
