// Its object was compiled by the compile.sh of version 1.2.0, and has its annotations.
#include "patches/common/payload.h"

extern const int table_colour, dark_edge_colour, frame_colour;

void GAME_CALL call(const int **colours);

WRAPPER_FOR(call, void, paint, (const int **colours)) {
    colours[0] = &table_colour;
    colours[1] = &dark_edge_colour;
    colours[2] = &frame_colour;
}

WRAPPER_FOR(call, void, forgotten, (const int **colours)) {
    colours[0] = NULL;
}

void WINAPI stand_in(void) {
}
