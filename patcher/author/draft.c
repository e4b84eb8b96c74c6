// Collects the lines and files of a table.
#include "patcher/author/draft.h"

enum { MOST_SENTENCES = 100 };

Draft draft_open(Context *context, const char *name) {
    return (Draft){.context = context, .name = name, .table = {.context = context}};
}

void draft_leave_out(Draft *draft, const char *sentence) {
    if (draft->left_out.count < MOST_SENTENCES && !strings_hold(draft->left_out, sentence)) {
        APPEND(draft->context, draft->left_out, sentence);
    }
}

void draft_put(Draft *draft, const char *text) {
    buffer_put(&draft->table, bytes_of_string(text));
}

const char *draft_add_file(Draft *draft, const char *stem, const char *ending, Bytes contents) {
    Context *context = draft->context;
    const char *name = format_string(context, "%s.%s", stem, ending);
    if (index_find(draft->names, name)) {
        name = format_string(context, "%s.%zu.%s", stem, draft->files.count + 1, ending);
    }
    index_add(context, &draft->names, name, draft->files.count);
    APPEND(context, draft->files, (DraftFile){.name = name, .contents = contents});
    return name;
}

void draft_finish(Draft *draft, const char *game, const char *summary) {
    Bytes body = buffer_bytes(&draft->table);
    draft->table = (Buffer){.context = draft->context};
    draft_put(draft, format_string(draft->context, "game     %s\npatch    %s\nsummary  %s\n", game,
                                   draft->name, summary));
    if (draft->left_out.count) {
        draft_put(draft, "\n# Left out:\n");
    }
    for (size_t i = 0; i < draft->left_out.count; i++) {
        draft_put(draft, "#   ");
        draft_put(draft, draft->left_out.items[i]);
        draft_put(draft, "\n");
    }
    buffer_put(&draft->table, body);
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
