// Runs sgt-mines and decodes the game descriptions it prints.
//
// A description is "WxH:X,Y,m" and then, in hex, one bit for each cell in reading order. So that
// it gives nothing away, each half of the bytes is XORed with hashes of the other half.
#define _POSIX_C_SOURCE 200809L

#include "tests/bench/no_guess_tatham.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "tests/bench/no_guess_sha1.h"

enum { MAX_BYTES = (MINES_MAX_WIDTH * MINES_MAX_HEIGHT + 7) / 8 };
_Static_assert(MAX_BYTES / 2 + 2 <= SHA1_MAX_MESSAGE, "half a board and a digit fit in one block");

// The mask is SHA-1(key "0"), SHA-1(key "1") and so on.
static void unmask(uint8_t *bytes, int size, const uint8_t *key, int key_size) {
    uint8_t message[SHA1_MAX_MESSAGE], digest[SHA1_SIZE];
    memcpy(message, key, (size_t)key_size);
    for (int i = 0; i < size; i++) {
        if (i % SHA1_SIZE == 0) {
            message[key_size] = (uint8_t)('0' + i / SHA1_SIZE);
            sha1_short(message, key_size + 1, digest);
        }
        bytes[i] ^= digest[i % SHA1_SIZE];
    }
}

static bool read_hex(const char *text, uint8_t *bytes, int size) {
    static const char digits[] = "0123456789abcdef";
    if ((int)strspn(text, digits) != 2 * size) {
        return false;
    }
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)((strchr(digits, text[2 * i]) - digits) * 16 +
                             (strchr(digits, text[2 * i + 1]) - digits));
    }
    return true;
}

// Handles boards whose cells fill whole bytes. A wrong decoding shows in the mine count.
static bool decode(const char *line, struct board_size size, struct dealt_board *dealt) {
    int cells = size.width * size.height, half = cells / 16, rest = cells / 8 - half, start = 0;
    uint8_t bytes[MAX_BYTES] = {0};
    if (sscanf(line, "%*dx%*d:%2d,%2d,m%n", &dealt->x, &dealt->y, &start) != 2 || dealt->x < 0 ||
        dealt->x >= size.width || dealt->y < 0 || dealt->y >= size.height ||
        !read_hex(line + start, bytes, half + rest)) {
        return false;
    }
    unmask(bytes + half, rest, bytes, half);
    unmask(bytes, half, bytes + half, rest);
    dealt->board = (struct mines_board){.width = size.width, .height = size.height};
    int mines = 0;
    for (int cell = 0; cell < cells; cell++) {
        bool mine = bytes[cell / 8] & 0x80 >> cell % 8;
        dealt->board.mine[cell / size.width][cell % size.width] = mine;
        mines += mine;
    }
    return mines == size.mines;
}

static double children_cpu_ms(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

bool tatham_generate(const char *program, struct board_size size, int boards, struct tally *tally) {
    char line[1024];
    // "#1" is a seed, which makes the boards repeatable.
    snprintf(line, sizeof line, "%s --generate %d '%dx%dn%d#1'", program, boards, size.width,
             size.height, size.mines);
    double before = children_cpu_ms();
    FILE *output = popen(line, "r");
    if (!output) {
        return false;
    }
    struct dealt_board dealt;
    while (fgets(line, sizeof line, output) && decode(line, size, &dealt)) {
        tally_add(tally, &dealt);
        tally->confirmed += mines_judge(&dealt.board, dealt.x, dealt.y) == MINES_DEDUCIBLE;
        boards--;
    }
    bool succeeded = pclose(output) == 0;
    tally->total_ms += children_cpu_ms() - before;
    return succeeded && boards == 0;
}
