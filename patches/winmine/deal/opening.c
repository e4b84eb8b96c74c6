// Deals a uniformly random board that keeps its mines away from the first click.
#include "patches/winmine/deal/deal.h"

// The parts of the field, in the order in which they take mines.
enum zone { ELSEWHERE, BESIDE_CLICK, CLICK };

static bool is_valid(const struct deal_field *field, int x, int y) {
    return x >= 0 && x < field->width && field->width <= DEAL_MAX_WIDTH && y >= 0 &&
           y < field->height && field->height <= DEAL_MAX_HEIGHT && field->mines >= 0 &&
           field->mines <= field->width * field->height;
}

static enum zone zone_at(int dx, int dy) {
    if (dx < -1 || dx > 1 || dy < -1 || dy > 1) {
        return ELSEWHERE;
    }
    return dx == 0 && dy == 0 ? CLICK : BESIDE_CLICK;
}

// How many of position - 1, position and position + 1 lie on a line of `length` cells.
static int span(int position, int length) {
    return 1 + (position > 0) + (position < length - 1);
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

enum deal_start deal_opening(struct deal_field *field, int x, int y, struct deal_random *random) {
    if (!is_valid(field, x, y)) {
        return DEAL_INVALID;
    }
    int block = span(x, field->width) * span(y, field->height);
    int cells[] = {field->width * field->height - block, block - 1, 1};
    int mines[3];
    mines[ELSEWHERE] = smaller(field->mines, cells[ELSEWHERE]);
    mines[BESIDE_CLICK] = smaller(field->mines - mines[ELSEWHERE], cells[BESIDE_CLICK]);
    mines[CLICK] = field->mines - mines[ELSEWHERE] - mines[BESIDE_CLICK];
    enum deal_start start = DEAL_OPENING;
    if (mines[CLICK]) {
        start = DEAL_ALL_MINES;
    } else if (mines[BESIDE_CLICK]) {
        start = DEAL_SAFE_CLICK;
    }

    // Giving each cell the chance (mines left) / (cells left) is uniform and never retries.
    for (int row = 0; row < field->height; row++) {
        for (int column = 0; column < field->width; column++) {
            enum zone zone = zone_at(column - x, row - y);
            bool mine = deal_random_below(random, cells[zone]--) < mines[zone];
            field->mine[row][column] = mine;
            mines[zone] -= mine;
        }
    }
    return start;
}
