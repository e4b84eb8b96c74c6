// Writes words and numbers, for want of a C library.
#include "patches/winmine/rules/ascii.h"

char *put_text(char *out, const char *text, char after) {
    while (*text) {
        *out++ = *text++;
    }
    *out++ = after;
    return out;
}

char *put_digits(char *out, int value, int fewest) {
    if (value >= 10 || fewest > 1) {
        out = put_digits(out, value / 10, fewest - 1);
    }
    *out++ = (char)('0' + value % 10);
    return out;
}

char *put_number(char *out, int value, int fewest_digits, char after) {
    return put_text(put_digits(out, value, fewest_digits), "", after);
}
