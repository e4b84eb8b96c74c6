// What passes between the parts of zoom.
#ifndef PATCHES_SOL_FEATURES_ZOOM_PARTS_H
#define PATCHES_SOL_FEATURES_ZOOM_PARTS_H

#include "patches/sol/sites.h"
#include "patches/sol/view.h"

// The client area that the original opens with, for cards of this size. A factor is used once the
// window is that many times as wide and as high.
static inline SIZE table_size_for(SIZE card) {
    LONG margin = card.cx / 8 + 3;
    return (SIZE){7 * card.cx + 8 * margin, 4 * card.cy};
}

static inline int factor_within(SIZE room, SIZE size) {
    return max(1, min(room.cx / size.cx, room.cy / size.cy));
}

// Makes all that is drawn on `dc` larger by `times` over `per`.
static inline void magnify(HDC dc, int times, int per) {
    SetMapMode(dc, MM_ANISOTROPIC);
    SetWindowExtEx(dc, per, per, NULL);
    SetViewportExtEx(dc, times, times, NULL);
}

// Each part is told of the factor whenever the table is laid out.
void zoom_cards(int factor);
void zoom_status(int factor);

#endif
