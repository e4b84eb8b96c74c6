// A figure is a list of layers, from the back to the front, for the upper half of the card.
#include "patches/sol/deck/courts.h"

#include "patches/sol/deck/symbols.h"
#include "patches/sol/solver/game.h"

typedef enum { INK, WHITE, GOLD, SKIN, BLUSH, LIPS, STEEL, LEAF, ROBE, TRIM, HAIR, PAINTS } Paint;

// A layer is a stroke of some thickness, or one of these.
enum { FILLED = 0, OUTLINED = -1 };
enum { OUTLINE = 6 };

typedef struct {
    Paint paint;
    int stroke;
    enum { ONCE, BOTH_SIDES } sides;
    const char *path;
} Layer;

#define END_OF_LAYERS \
    { .path = 0 }

static const Layer face[] = {
    {SKIN, OUTLINED, ONCE, "M0 -296 C44 -296 62 -270 62 -232 C62 -186 34 -152 0 -152 S"},
    {BLUSH, FILLED, BOTH_SIDES, "O38 -206 14 11"},
    {INK, FILLED, BOTH_SIDES, "O26 -233 7 9"},
    {INK, 5, BOTH_SIDES, "M13 -252 C21 -259 33 -259 42 -252"},
    {INK, 4, ONCE, "M2 -228 L8 -204 L-3 -202"},
    END_OF_LAYERS,
};

static const Layer jack_behind[] = {
    {GOLD, 13, ONCE, "M172 -310 L172 -20"},
    {STEEL, OUTLINED, ONCE, "M172 -384 C196 -346 196 -322 172 -298 C148 -322 148 -346 172 -384"},
    {TRIM, OUTLINED, ONCE, "O172 -288 17 12"},
    {HAIR, OUTLINED, ONCE, "M0 -300 L66 -300 C84 -260 76 -224 92 -186 C80 -164 50 -166 0 -172 S"},
    {ROBE, OUTLINED, ONCE, "M0 -150 L52 -150 C130 -140 196 -110 206 0 L0 0 S"},
    {TRIM, OUTLINED, BOTH_SIDES,
     "M112 -134 C166 -116 200 -76 206 0 L124 0 C128 -50 124 -96 112 -134"},
    {GOLD, 10, BOTH_SIDES, "M146 -100 C158 -70 163 -40 164 -10"},
    {GOLD, OUTLINED, ONCE, "M0 -150 L24 -150 L24 0 L0 0 S"},
    {INK, FILLED, ONCE, "O0 -96 7 7 O0 -66 7 7"},
    {WHITE, OUTLINED, BOTH_SIDES, "M0 -140 L36 -172 L88 -140 L46 -98 Z"},
    END_OF_LAYERS,
};

static const Layer jack_in_front[] = {
    {LIPS, 6, ONCE, "M-16 -184 C-6 -176 6 -176 16 -184"},
    {WHITE, OUTLINED, ONCE, "M30 -318 C34 -366 78 -388 130 -380 C118 -344 84 -316 30 -318"},
    {ROBE, OUTLINED, ONCE, "M-68 -288 C-116 -316 -80 -362 -10 -360 C56 -358 98 -322 68 -288 Z"},
    {GOLD, OUTLINED, ONCE, "M0 -304 C26 -304 50 -302 70 -296 L68 -270 C46 -276 24 -278 0 -278 S"},
    {TRIM, OUTLINED, ONCE, "O42 -296 14 14"},
    END_OF_LAYERS,
};

static const Layer queen_behind[] = {
    {HAIR, OUTLINED, ONCE,
     "M0 -312 C60 -312 86 -276 86 -232 C86 -196 116 -176 110 -132 C104 -104 50 -110 0 -110 S"},
    {ROBE, OUTLINED, ONCE, "M0 -128 L70 -134 C140 -128 190 -90 202 0 L0 0 S"},
    {TRIM, OUTLINED, ONCE, "M0 -100 L92 -128 C90 -76 66 -34 46 0 L0 0 S"},
    {GOLD, 11, BOTH_SIDES, "M104 -120 C102 -76 82 -36 64 -6"},
    {WHITE, FILLED, BOTH_SIDES, "O140 -84 8 8 O130 -44 8 8 O168 -44 8 8"},
    {SKIN, OUTLINED, ONCE, "M0 -170 L24 -170 C24 -144 40 -136 72 -132 C62 -96 32 -80 0 -80 S"},
    {GOLD, 8, BOTH_SIDES, "M34 -140 C30 -120 16 -112 0 -110"},
    {ROBE, OUTLINED, ONCE, "O0 -104 10 12"},
    {LEAF, 9, ONCE, "M160 -270 C170 -220 168 -160 156 -108"},
    {LEAF, OUTLINED, ONCE, "M167 -180 C170 -212 186 -228 208 -230 C208 -204 194 -184 167 -180"},
    {LIPS, OUTLINED, ONCE, "O160 -322 20 20 O187 -302 20 20 O177 -271 20 20 O143 -271 20 20"},
    {LIPS, OUTLINED, ONCE, "O133 -302 20 20"},
    {GOLD, OUTLINED, ONCE, "O160 -294 16 16"},
    END_OF_LAYERS,
};

static const Layer queen_in_front[] = {
    {LIPS, FILLED, ONCE, "M0 -186 C6 -192 12 -188 18 -183 C12 -174 6 -172 0 -172 S"},
    {HAIR, OUTLINED, BOTH_SIDES, "M0 -304 C52 -308 78 -272 68 -220 C56 -262 24 -268 0 -290 Z"},
    {GOLD, OUTLINED, ONCE,
     "M0 -368 L22 -328 L44 -354 L52 -320 L78 -338 L60 -288 C40 -296 20 -298 0 -298 S"},
    {WHITE, OUTLINED, BOTH_SIDES, "O0 -372 10 10 O45 -358 9 9 O80 -342 9 9"},
    {ROBE, FILLED, ONCE, "O0 -320 9 12"},
    END_OF_LAYERS,
};

static const Layer king_behind[] = {
    {HAIR, OUTLINED, ONCE, "M0 -296 L68 -296 C88 -260 80 -232 96 -200 C100 -168 60 -160 0 -160 S"},
    {ROBE, OUTLINED, ONCE, "M0 -160 L60 -160 C150 -150 206 -110 212 0 L0 0 S"},
    {TRIM, OUTLINED, ONCE, "M0 -150 L70 -150 L50 0 L0 0 S"},
    {WHITE, OUTLINED, BOTH_SIDES,
     "M50 -166 C84 -166 116 -156 138 -138 C112 -100 102 -50 102 0 L48 0 Z"},
    {INK, FILLED, BOTH_SIDES, "O94 -132 5 10 O76 -92 5 10 O76 -48 5 10"},
    {GOLD, 10, BOTH_SIDES, "M154 -108 C136 -76 130 -44 129 -8"},
    {STEEL, OUTLINED, ONCE, "M170 -384 L188 -352 L188 -160 L152 -160 L152 -352 Z"},
    {INK, 3, ONCE, "M170 -350 L170 -170"},
    {GOLD, OUTLINED, ONCE, "M160 -150 L180 -150 L180 -92 L160 -92 Z"},
    {GOLD, OUTLINED, ONCE, "M128 -168 L212 -168 L212 -146 L128 -146 Z O170 -84 16 16"},
    END_OF_LAYERS,
};

static const Layer king_in_front[] = {
    {HAIR, OUTLINED, ONCE, "M0 -186 C30 -186 52 -190 62 -216 C72 -160 44 -116 0 -92 S"},
    {LIPS, 6, ONCE, "M-11 -171 L11 -171"},
    {HAIR, OUTLINED, BOTH_SIDES, "M0 -198 C18 -204 30 -186 50 -186 C38 -168 12 -172 0 -186 Z"},
    {ROBE, OUTLINED, ONCE, "M0 -356 C40 -356 64 -334 64 -296 L0 -296 S"},
    {GOLD, OUTLINED, ONCE, "M0 -366 L34 -318 L86 -356 L68 -272 C46 -278 24 -280 0 -280 S"},
    {GOLD, OUTLINED, BOTH_SIDES, "O0 -372 12 12 O88 -360 11 11"},
    {TRIM, FILLED, BOTH_SIDES, "O0 -306 11 13 O46 -298 8 9"},
    END_OF_LAYERS,
};

static const struct {
    const Layer *behind, *in_front;
} figures[] = {
    {jack_behind, jack_in_front}, {queen_behind, queen_in_front}, {king_behind, king_in_front}};

// It hides the seam between the halves.
static const Layer belt[] = {
    {GOLD, OUTLINED, ONCE, "M0 -17 L224 -17 L224 17 L0 17 S"},
    {TRIM, FILLED, BOTH_SIDES,
     "M74 0 L92 -10 L110 0 L92 10 Z M122 0 L140 -10 L158 0 L140 10 Z M170 0 L188 -10 L206 0 L188 "
     "10 Z"},
    {GOLD, OUTLINED, ONCE, "O0 0 40 40"},
    {ROBE, OUTLINED, ONCE, "M0 -24 L24 0 L0 24 S"},
    END_OF_LAYERS,
};

static const char frame[] = "M0 -400 L210 -400 C220 -400 225 -395 225 -385 L225 385 "
                            "C225 395 220 400 210 400 L0 400 S";

static void draw_layer(Raster *raster, const Layer *layer, Placing placing, const Colour *paints) {
    if (layer->stroke > 0) {
        path_stroke(raster, layer->path, placing, layer->stroke, paints[layer->paint]);
        return;
    }
    path_fill(raster, layer->path, placing, paints[layer->paint]);
    if (layer->stroke == OUTLINED) {
        path_stroke(raster, layer->path, placing, OUTLINE, paints[INK]);
    }
}

static void draw_layers(Raster *raster, const Layer *layers, Placing placing,
                        const Colour *paints) {
    Placing mirrored = {placing.x, placing.y, -placing.across, placing.down};
    for (const Layer *layer = layers; layer->path; layer++) {
        draw_layer(raster, layer, placing, paints);
        if (layer->sides == BOTH_SIDES) {
            draw_layer(raster, layer, mirrored, paints);
        }
    }
}

static void draw_figure(Raster *raster, int rank, Placing placing, const Colour *paints) {
    draw_layers(raster, figures[rank - JACK].behind, placing, paints);
    draw_layers(raster, face, placing, paints);
    draw_layers(raster, figures[rank - JACK].in_front, placing, paints);
}

void draw_court(Raster *raster, int rank, int suit, Colour colour) {
    enum { CREAM = 0xfdf5dc, GREY_HAIR = 0xe4e4e8 };
    // The red suits wear warm colours and the black ones cool, so that they differ at a glance.
    static const struct {
        Colour robe, trim, hair;
    } dress[KLONDIKE_SUITS] = {
        [KLONDIKE_CLUBS] = {0x1d6b4f, 0x26344f, 0x7a4a24},
        [KLONDIKE_DIAMONDS] = {0xe0592a, 0x8f1d2c, 0xb5542a},
        [KLONDIKE_HEARTS] = {0xcc1f2f, 0x2b4c9b, 0xe2a93b},
        [KLONDIKE_SPADES] = {0x27448c, 0x6b2f78, 0x4a3a36},
    };
    Colour paints[PAINTS] = {
        [INK] = 0x24202c,
        [WHITE] = 0xffffff,
        [GOLD] = 0xf4c035,
        [SKIN] = 0xfbdcb8,
        [BLUSH] = 0xf6b79e,
        [LIPS] = 0xcf3545,
        [STEEL] = 0xcfd9e4,
        [LEAF] = 0x3c8d4a,
        [ROBE] = dress[suit].robe,
        [TRIM] = dress[suit].trim,
        [HAIR] = rank == KING ? GREY_HAIR : dress[suit].hair,
    };
    Placing pip = {-156, -326, 68, 68};
    path_fill(raster, frame, AS_WRITTEN, CREAM);
    draw_figure(raster, rank, AS_WRITTEN, paints);
    draw_figure(raster, rank, turned(AS_WRITTEN), paints);
    draw_layers(raster, belt, AS_WRITTEN, paints);
    draw_pip(raster, suit, pip, colour);
    draw_pip(raster, suit, turned(pip), colour);
    path_stroke(raster, frame, AS_WRITTEN, OUTLINE, colour);
}
