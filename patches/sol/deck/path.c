// Reads a path, and turns its curves into short straight lines.
#include "patches/sol/deck/path.h"

enum { MOST_CORNERS = 256, CURVE_STEPS = 12 };

// A Bezier curve is close to a quarter of an ellipse when its handles are this long, in percent.
enum { ELLIPSE_HANDLE = 55 };

typedef struct {
    Raster *raster;
    Placing placing;
    int thickness; // in subpixels; 0 to fill
    const char *text;
    int count;
    Point corners[MOST_CORNERS];
} Pen;

static int take_number(Pen *pen) {
    while (*pen->text == ' ') {
        pen->text++;
    }
    int sign = 1, number = 0;
    if (*pen->text == '-') {
        sign = -1;
        pen->text++;
    }
    while (*pen->text >= '0' && *pen->text <= '9') {
        number = 10 * number + *pen->text++ - '0';
    }
    return sign * number;
}

// Takes tenths of a unit from the middle of a side that is `units` and `pixels` long.
static int to_subpixels(int tenths, int units, int pixels) {
    return (tenths + 5 * units) * pixels * SUBPIXELS / (10 * units);
}

static Point place(const Pen *pen, int x, int y) {
    Placing at = pen->placing;
    const Picture *picture = &pen->raster->picture;
    return (Point){to_subpixels(10 * at.x + x * at.across / 10, CARD_UNITS_WIDE, picture->width),
                   to_subpixels(10 * at.y + y * at.down / 10, CARD_UNITS_HIGH, picture->height)};
}

static Point take_point(Pen *pen) {
    int x = take_number(pen);
    return place(pen, x, take_number(pen));
}

static void add_corner(Pen *pen, Point corner) {
    if (pen->count < MOST_CORNERS) {
        pen->corners[pen->count++] = corner;
    }
}

static int along_curve(int start, int first, int second, int end, int step) {
    int rest = CURVE_STEPS - step;
    int sum = start * rest * rest * rest + 3 * first * rest * rest * step +
              3 * second * rest * step * step + end * step * step * step;
    return sum / (CURVE_STEPS * CURVE_STEPS * CURVE_STEPS);
}

static void add_curve(Pen *pen, Point first, Point second, Point end) {
    Point start = pen->corners[pen->count - 1];
    for (int step = 1; step <= CURVE_STEPS; step++) {
        add_corner(pen, (Point){along_curve(start.x, first.x, second.x, end.x, step),
                                along_curve(start.y, first.y, second.y, end.y, step)});
    }
}

static void take_curve(Pen *pen) {
    Point first = take_point(pen);
    Point second = take_point(pen);
    add_curve(pen, first, second, take_point(pen));
}

static void take_ellipse(Pen *pen) {
    int x = take_number(pen);
    int y = take_number(pen);
    int rx = take_number(pen);
    int ry = take_number(pen);
    int hx = rx * ELLIPSE_HANDLE / 100, hy = ry * ELLIPSE_HANDLE / 100;
    add_corner(pen, place(pen, x, y - ry));
    add_curve(pen, place(pen, x + hx, y - ry), place(pen, x + rx, y - hy), place(pen, x + rx, y));
    add_curve(pen, place(pen, x + rx, y + hy), place(pen, x + hx, y + ry), place(pen, x, y + ry));
    add_curve(pen, place(pen, x - hx, y + ry), place(pen, x - rx, y + hy), place(pen, x - rx, y));
    add_curve(pen, place(pen, x - rx, y - hy), place(pen, x - hx, y - ry), place(pen, x, y - ry));
}

static void add_mirror_image(Pen *pen) {
    int axis = place(pen, 0, 0).x;
    for (int i = pen->count - 1; i >= 0; i--) {
        add_corner(pen, (Point){2 * axis - pen->corners[i].x, pen->corners[i].y});
    }
}

static void end_outline(Pen *pen) {
    if (pen->thickness) {
        for (int i = 1; i < pen->count; i++) {
            raster_add_line(pen->raster, pen->corners[i - 1], pen->corners[i], pen->thickness);
        }
    } else {
        raster_add_polygon(pen->raster, pen->corners, pen->count);
    }
    pen->count = 0;
}

static void obey(Pen *pen, char command) {
    switch (command) {
    case 'M':
        end_outline(pen);
        add_corner(pen, take_point(pen));
        break;
    case 'L':
        add_corner(pen, take_point(pen));
        break;
    case 'C':
        take_curve(pen);
        break;
    case 'O':
        end_outline(pen);
        take_ellipse(pen);
        break;
    case 'S':
        add_mirror_image(pen);
        add_corner(pen, pen->corners[0]);
        break;
    case 'Z':
        add_corner(pen, pen->corners[0]);
        break;
    default:
        break;
    }
}

static void draw(Raster *raster, const char *path, Placing placing, int thickness, Colour colour) {
    Pen pen = {.raster = raster, .placing = placing, .thickness = thickness, .text = path};
    while (*pen.text) {
        obey(&pen, *pen.text++);
    }
    end_outline(&pen);
    raster_paint(raster, colour);
}

void path_fill(Raster *raster, const char *path, Placing placing, Colour colour) {
    draw(raster, path, placing, 0, colour);
}

void path_stroke(Raster *raster, const char *path, Placing placing, int thickness, Colour colour) {
    int subpixels = thickness * raster->picture.width * SUBPIXELS / CARD_UNITS_WIDE;
    draw(raster, path, placing, subpixels + 1, colour);
}
