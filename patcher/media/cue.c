// A FILE line names a file and its type. The TRACK lines after it describe what is in that file.
#include "patcher/media/cue.h"

#include "pe/base/text.h"

enum { LARGEST_SHEET = 64 << 10 };

static Bytes without_spaces(Bytes text) {
    while (text.size && text.data[0] <= ' ') {
        text = bytes_from(text, 1);
    }
    while (text.size && text.data[text.size - 1] <= ' ') {
        text.size--;
    }
    return text;
}

// Takes what comes before `end` off the front, and `end` as well.
static Bytes take_until(Bytes *rest, uint8_t end) {
    size_t size = 0;
    while (size < rest->size && rest->data[size] != end) {
        size++;
    }
    Bytes taken = bytes_limit(*rest, size);
    *rest = bytes_from(*rest, size + 1);
    return taken;
}

// Takes a word off the front. One in quotes may have spaces.
static Bytes take_word(Bytes *line) {
    *line = without_spaces(*line);
    if (bytes_u8(*line, 0) == '"') {
        *line = bytes_from(*line, 1);
        return take_until(line, '"');
    }
    return take_until(line, ' ');
}

static bool is_word(Bytes word, const char *keyword) {
    char storage[16];
    Text text = text_in(storage, sizeof storage);
    text_format(&text, "%.*s", (int)bytes_limit(word, sizeof storage).size,
                (const char *)word.data);
    return strings_alike(storage, keyword);
}

Bytes cue_image_name(Bytes text) {
    Bytes byte_order_mark = bytes_of_string("\xef\xbb\xbf");
    Bytes file = {0};
    Bytes image = {0};
    if (text.size > LARGEST_SHEET) {
        return image;
    }
    if (bytes_start_with(text, byte_order_mark)) {
        text = bytes_from(text, byte_order_mark.size);
    }
    while (text.size) {
        Bytes line = take_until(&text, '\n');
        Bytes keyword = take_word(&line);
        Bytes first_value = take_word(&line);
        if (is_word(keyword, "FILE")) {
            file = first_value;
        } else if (is_word(keyword, "TRACK")) {
            Bytes type = take_word(&line);
            if (is_word(bytes_limit(type, 4), "MODE")) {
                return file;
            }
            if (is_word(type, "AUDIO")) {
                image = file;
            }
        }
    }
    return image;
}
