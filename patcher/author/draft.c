// What the parts of a draft's making share.
#include "patcher/author/draft.h"

enum { MOST_SENTENCES = 100 };

void draft_leave_out(Draft *draft, const char *sentence) {
    if (draft->left_out.count < MOST_SENTENCES && !strings_hold(draft->left_out, sentence)) {
        APPEND(draft->context, draft->left_out, sentence);
    }
}

void draft_put(Draft *draft, const char *text) {
    buffer_put(&draft->lines, bytes_of_string(text));
}

const char *hex_words(Context *context, Bytes bytes) {
    size_t capacity = 3 * bytes.size + TEXT_SLACK;
    char *storage = allocate(context, 1, capacity);
    if (!storage) {
        return "";
    }
    Text text = text_in(storage, capacity);
    text_put_hex(&text, bytes, " ");
    return storage;
}
