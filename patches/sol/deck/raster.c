// Crosses the shapes with several lines for each row of pixels, and adds up how much of each pixel
// lies inside them by the nonzero winding rule.
#include "patches/sol/deck/raster.h"

enum { LINES_PER_ROW = 8, FULL_COVERAGE = LINES_PER_ROW * SUBPIXELS };

// The points of half a circle, 22.5 degrees apart, in thousandths of its radius.
static const Point half_circle[] = {{0, 1000},   {383, 924},  {707, 707},  {924, 383}, {1000, 0},
                                    {924, -383}, {707, -707}, {383, -924}, {0, -1000}};
enum { HALF_CIRCLE = sizeof half_circle / sizeof *half_circle };

static int clamp(int value, int lowest, int highest) {
    if (value < lowest) {
        return lowest;
    }
    return value > highest ? highest : value;
}

static int square_root(int square) {
    int root = 0;
    for (int bit = 1 << 14; bit; bit /= 2) {
        if ((root + bit) * (root + bit) <= square) {
            root += bit;
        }
    }
    return root;
}

void raster_add_polygon(Raster *raster, const Point *corners, int count) {
    for (int i = 0; i < count && raster->edge_count < MOST_EDGES; i++) {
        Point from = corners[i], to = corners[(i + 1) % count];
        if (from.y < to.y) {
            raster->edges[raster->edge_count++] = (Edge){from, to, 1};
        } else if (from.y > to.y) {
            raster->edges[raster->edge_count++] = (Edge){to, from, -1};
        }
    }
}

// Returns the direction from one point to another, a thousand units long.
static Point direction_between(Point from, Point to) {
    Point way = {to.x - from.x, to.y - from.y};
    if (!way.x && !way.y) {
        return (Point){1000, 0};
    }
    // The length of a short way would be too coarse to divide by.
    while (way.x * way.x + way.y * way.y < 1000 * 1000) {
        way = (Point){2 * way.x, 2 * way.y};
    }
    int length = square_root(way.x * way.x + way.y * way.y);
    return (Point){way.x * 1000 / length, way.y * 1000 / length};
}

void raster_add_line(Raster *raster, Point from, Point to, int thickness) {
    Point along = direction_between(from, to);
    Point corners[2 * HALF_CIRCLE];
    for (int i = 0; i < HALF_CIRCLE; i++) {
        Point unit = half_circle[i];
        int x = (unit.x * along.x - unit.y * along.y) / 1000 * thickness / 2000;
        int y = (unit.x * along.y + unit.y * along.x) / 1000 * thickness / 2000;
        corners[i] = (Point){to.x + x, to.y + y};
        corners[HALF_CIRCLE + i] = (Point){from.x - x, from.y - y};
    }
    raster_add_polygon(raster, corners, 2 * HALF_CIRCLE);
}

// Lists, from left to right, where the edges cross the line at `y`. Returns their number.
static int find_crossings(Raster *raster, int y) {
    int count = 0;
    for (const Edge *edge = raster->edges; edge < raster->edges + raster->edge_count; edge++) {
        if (y < edge->top.y || y >= edge->bottom.y || count == MOST_CROSSINGS) {
            continue;
        }
        int x = edge->top.x +
                (edge->bottom.x - edge->top.x) * (y - edge->top.y) / (edge->bottom.y - edge->top.y);
        int at = count++;
        for (; at > 0 && raster->crossings[at - 1].x > x; at--) {
            raster->crossings[at] = raster->crossings[at - 1];
        }
        raster->crossings[at] = (struct Crossing){x, edge->direction};
    }
    return count;
}

static void cover(Raster *raster, int left, int right) {
    left = clamp(left, 0, raster->picture.width * SUBPIXELS);
    right = clamp(right, 0, raster->picture.width * SUBPIXELS);
    while (left < right) {
        int end = clamp((left / SUBPIXELS + 1) * SUBPIXELS, left, right);
        raster->coverage[left / SUBPIXELS] += end - left;
        left = end;
    }
}

static void cover_line(Raster *raster, int y) {
    int count = find_crossings(raster, y);
    int winding = 0;
    for (int i = 0; i + 1 < count; i++) {
        winding += raster->crossings[i].direction;
        if (winding) {
            cover(raster, raster->crossings[i].x, raster->crossings[i + 1].x);
        }
    }
}

static Colour blend(Colour under, Colour over, unsigned coverage) {
    Colour result = under & CUT_AWAY;
    for (int shift = 0; shift < 24; shift += 8) {
        unsigned mixed = (under >> shift & 0xff) * (FULL_COVERAGE - coverage) +
                         (over >> shift & 0xff) * coverage;
        result |= mixed / FULL_COVERAGE << shift;
    }
    return result;
}

static void paint_row(Raster *raster, int row, Colour colour) {
    for (int line = 0; line < LINES_PER_ROW; line++) {
        cover_line(raster, row * SUBPIXELS + line * SUBPIXELS / LINES_PER_ROW);
    }
    Colour *pixels = raster->picture.pixels + row * raster->picture.width;
    for (int x = 0; x < raster->picture.width; x++) {
        if (raster->coverage[x]) {
            pixels[x] = blend(pixels[x], colour, (unsigned)raster->coverage[x]);
            raster->coverage[x] = 0;
        }
    }
}

void raster_paint(Raster *raster, Colour colour) {
    int top = INT32_MAX, bottom = 0;
    for (const Edge *edge = raster->edges; edge < raster->edges + raster->edge_count; edge++) {
        top = clamp(edge->top.y, 0, top);
        bottom = clamp(edge->bottom.y, bottom, INT32_MAX);
    }
    int last_row = clamp(bottom / SUBPIXELS, 0, raster->picture.height - 1);
    for (int row = top / SUBPIXELS; row <= last_row; row++) {
        paint_row(raster, row, colour);
    }
    raster->edge_count = 0;
}
