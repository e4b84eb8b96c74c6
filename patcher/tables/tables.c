// What the readers of the three kinds of table share.
#include "patcher/tables/tables.h"

int take_keyword(Lexer *lexer, Grammar grammar, unsigned *seen) {
    int index = take_choice(lexer, grammar.keywords);
    if (grammar.once & *seen & 1u << index) {
        fail_at(lexer->context, lexer->place, "a table has only one such line");
    }
    *seen |= 1u << index;
    return index;
}

bool require_keywords(Lexer *lexer, Grammar grammar, unsigned seen) {
    const char *keyword = grammar.keywords;
    for (unsigned missing = grammar.required & ~seen; missing; missing >>= 1) {
        int size = 0;
        while (keyword[size] && keyword[size] != ',') {
            size++;
        }
        if (missing & 1) {
            return fail_at(lexer->context, (Place){.path = lexer->place.path, .number = 1},
                           "this table needs a '%.*s' line", size, keyword);
        }
        keyword += size + 2;
    }
    return !failed(lexer->context);
}
