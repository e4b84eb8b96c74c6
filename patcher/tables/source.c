// Words an error as a compiler does: the file, line and column, and then the line with a caret.
#include "patcher/tables/source.h"

enum { MOST_SHOWN = 160 };

// Shows the line with tabs as spaces, and returns the column of the place.
static unsigned put_line(Text *text, Place place) {
    unsigned column = 1;
    for (Bytes rest = place.line; rest.size;) {
        size_t at = place.line.size - rest.size;
        if (at < place.at) {
            column++;
        }
        uint32_t character = utf8_take(&rest);
        text_put_character(text, is_control(character) ? ' ' : character);
    }
    return column;
}

bool fail_at(Context *context, Place place, const char *format, ...) {
    if (failed(context)) {
        return false;
    }
    char line[MOST_SHOWN];
    Text shown = text_in(line, sizeof line);
    unsigned column = put_line(&shown, place);
    Text text = text_in(context->message, sizeof context->message);
    text_format(&text, "%s:%u:%u: ", place.path, place.number, column);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    va_end(values);
    if (place.line.size && column <= shown.size + 1) {
        text_format(&text, "\n    %s\n    %-*s^", line, (int)column - 1, "");
    }
    context->status = STATUS_USAGE;
    return false;
}
