// Replaces placeholders, within the room given, since a translation may have any length.
#include "patches/common/format.h"

enum { NUMBER_ROOM = 24 };

static void write_hundredths(WCHAR *out, int value) {
    WCHAR mark[8] = L".";
    GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_SDECIMAL, mark, COUNT_OF(mark));
    wsprintfW(out, L"%d%s%02d", value / 100, mark, value % 100);
}

int format_values(WCHAR *out, int room, const WCHAR *format, va_list values) {
    int length = 0;
    for (; *format; format++) {
        WCHAR own[NUMBER_ROOM] = {*format};
        const WCHAR *piece = own;
        WCHAR kind = *format == L'%' ? format[1] : 0;
        if (kind == L's') {
            piece = va_arg(values, const WCHAR *);
        } else if (kind == L'd') {
            wsprintfW(own, L"%d", va_arg(values, int));
        } else if (kind == L'f') {
            write_hundredths(own, va_arg(values, int));
        }
        if (kind == L's' || kind == L'd' || kind == L'f') {
            format++;
        }
        while (*piece && length < room - 1) {
            out[length++] = *piece++;
        }
    }
    out[length] = 0;
    return length;
}

int format_text(WCHAR *out, int room, const WCHAR *format, ...) {
    va_list values;
    va_start(values, format);
    int length = format_values(out, room, format, values);
    va_end(values);
    return length;
}

void format_date(WCHAR *out, int room, int date) {
    SYSTEMTIME day = {.wYear = (WORD)(date / 10000),
                      .wMonth = (WORD)(date / 100 % 100),
                      .wDay = (WORD)(date % 100)};
    if (!GetDateFormatW(LOCALE_USER_DEFAULT, DATE_SHORTDATE, &day, NULL, out, room)) {
        out[0] = 0;
    }
}
