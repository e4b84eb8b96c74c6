// The loop that all three kinds of table share.
#include "patcher/tables/keywords.h"

static const Keyword *take_keyword_if(Lexer *lexer, const Keyword *keywords, unsigned traits) {
    if (!lexer_has_more(lexer)) {
        return NULL;
    }
    unsigned start = lexer->at;
    Bytes value = take_value(lexer, "a keyword");
    uint8_t initial = bytes_u8(value, 0) | 0x20; // In lower case. It rules out most keywords.
    for (const Keyword *keyword = keywords; keyword->word; keyword++) {
        if ((uint8_t)keyword->word[0] == initial && is_word(value, keyword->word) &&
            (keyword->traits & traits) == traits) {
            return keyword;
        }
    }
    lexer->at = start;
    return NULL;
}

bool keyword_comes_next(Lexer lexer, const Keyword *keywords, unsigned trait) {
    return take_keyword_if(&lexer, keywords, trait);
}

// NULL after an error.
static const Keyword *take_keyword(Lexer *lexer, const Keyword *keywords, unsigned traits) {
    const Keyword *taken = take_keyword_if(lexer, keywords, traits);
    if (taken) {
        return taken;
    }
    Strings words = {0};
    for (const Keyword *keyword = keywords; keyword->word; keyword++) {
        if ((keyword->traits & traits) == traits) {
            APPEND(lexer->context, words, keyword->word);
        }
    }
    expect_one_of(lexer, words);
    return NULL;
}

void read_nested_line(Lexer *lexer, const Keyword *keywords, unsigned trait, void *table) {
    const Keyword *keyword = take_keyword(lexer, keywords, trait);
    if (keyword) {
        keyword->read(lexer, table);
    }
}

// The first line that is required and has not come. `seen` has a bit for each keyword, by its
// position.
static const Keyword *find_missing(Grammar grammar, uint32_t seen) {
    for (const Keyword *keyword = grammar.keywords; keyword->word; keyword++, seen >>= 1) {
        if (keyword->traits & LINE_REQUIRED && !(seen & 1)) {
            return keyword;
        }
    }
    return NULL;
}

static void read_line(Lexer *lexer, Grammar grammar, void *table, uint32_t *seen) {
    const Keyword *keyword = take_keyword(lexer, grammar.keywords, 0);
    if (!keyword) {
        return;
    }
    uint32_t bit = 1u << (keyword - grammar.keywords);
    if (keyword->traits & LINE_ONCE && *seen & bit) {
        fail_at(lexer->context, lexer->place, "a table may have only one line of this kind");
    } else if (keyword->traits & grammar.skipped) {
        lexer_skip_line(lexer);
        if (grammar.skips_rest && !find_missing(grammar, *seen)) {
            lexer_stop(lexer);
        }
    } else {
        keyword->read(lexer, table);
    }
    *seen |= bit;
    lexer_end_line(lexer);
}

static void keep_fault(Context *context, Grammar grammar) {
    if (grammar.fault && failed(context)) {
        const char *message = take_error(context);
        *grammar.fault = *grammar.fault ? *grammar.fault : message;
    }
}

bool read_table(Context *context, Source source, Grammar grammar, void *table) {
    Lexer lexer;
    if (!lexer_open(&lexer, context, source)) {
        return false;
    }
    uint32_t seen = 0;
    while (lexer_next_line(&lexer)) {
        read_line(&lexer, grammar, table, &seen);
        keep_fault(context, grammar);
    }
    const Keyword *missing = lexer.has_stopped ? NULL : find_missing(grammar, seen);
    if (missing) {
        fail_at(context, (Place){.path = source.path, .number = 1}, "this table needs a '%s' line",
                missing->word);
    }
    keep_fault(context, grammar);
    return !failed(context);
}
