// Every game is kept. Of the other files, only enough are kept to explain why no game was found.
#include "patcher/front/candidates.h"
#include "patcher/front/files.h"
#include "patcher/front/paths.h"
#include "patcher/identify/refuse.h"

enum { MOST_CANDIDATES = 1000, MOST_UNLIKELY = 20 };

static bool has_sought_name(const Gatherer *gatherer, const char *member) {
    return is_sought(&gatherer->folder.searcher, name_of(*member ? member : gatherer->input.path));
}

bool add_candidate(Gatherer *gatherer, const char *member, Candidate candidate) {
    Context *context = gatherer->context;
    const char *input = gatherer->input.path;
    if (!candidate.identity) {
        return false;
    }
    candidate.input = input;
    candidate.path = input;
    candidate.is_in_folder = gatherer->input.is_folder;
    if (member) {
        candidate.member = copy_string(context, bytes_of_string(member));
        candidate.path = *member ? join_path(context, input, member) : input;
    }
    if (gatherer->inventory->candidates.count == MOST_CANDIDATES || gatherer->held > MOST_INPUT) {
        return fail(context, STATUS_UNSUPPORTED,
                    "%s is not supported. It holds over 1,000 games, or over 256 MiB of them. Take "
                    "one out of it, and use that.",
                    input);
    }
    if (is_game(&candidate)) {
        const char *wanted = gatherer->wanted_game;
        gatherer->input.has_game = true;
        const char *game = candidate.identity->label.game;
        gatherer->folder.is_satisfied |=
            find_game(gatherer->catalog, game) && (!wanted || strings_equal(wanted, game));
    }
    return APPEND(context, gatherer->inventory->candidates, candidate);
}

Identity *unsupported_identity(Context *context, const char *problem, const Game *similar_game) {
    Identity *identity = allocate(context, 1, sizeof *identity);
    if (identity) {
        identity->state = STATE_UNSUPPORTED;
        identity->similar_game = similar_game;
        identity->verdict = PE_NOT_A_PROGRAM;
        identity->problem = copy_string(context, bytes_of_string(problem));
    }
    return identity;
}

bool refuse_input(Gatherer *gatherer, const char *problem) {
    Identity *identity = unsupported_identity(gatherer->context, problem, NULL);
    return add_candidate(gatherer, NULL, (Candidate){.identity = identity, .is_likely = true});
}

Identity *identify_file(const Gatherer *gatherer, Bytes file) {
    Identity *identity = allocate(gatherer->context, 1, sizeof *identity);
    if (!identity || !identify(gatherer->context, gatherer->catalog, file, identity)) {
        return NULL;
    }
    // Someone may have patched a game's DLL with tables of their own. The game can still use it.
    if (identity->state == STATE_PATCHED && !find_game(gatherer->catalog, identity->label.game)) {
        Explanation explanation = explain_refusal(gatherer->context, gatherer->catalog,
                                                  &identity->image, identity->verdict, (Digest){0});
        identity->companion = explanation.companion;
    }
    return identity;
}

bool is_of_no_use(const Identity *identity) {
    return identity->state == STATE_UNSUPPORTED && !identity->companion;
}

bool add_program(Searcher *searcher, const char *member, Bytes program, bool is_self_extractor) {
    Gatherer *gatherer = (Gatherer *)searcher;
    Context *context = gatherer->context;
    Mark mark = context_mark(context);
    const char *copy = copy_string(context, program);
    Identity *identity =
        failed(context) ? NULL : identify_file(gatherer, bytes_of(copy, program.size));
    if (!identity) {
        return false;
    }
    if (!is_of_no_use(identity)) {
        gatherer->held += program.size;
        return add_candidate(gatherer, member,
                             (Candidate){.identity = identity, .is_likely = true});
    }
    const Game *similar_game = identity->similar_game;
    bool is_likely = similar_game || identity->has_record || has_sought_name(gatherer, member);
    const char *problem = copy_string(searcher->context, bytes_of_string(identity->problem));
    context_release(context, mark);
    // An archive may hold any number of other programs, and a few are enough to explain it.
    if (is_self_extractor || (!is_likely && gatherer->other_programs++ >= MOST_UNLIKELY)) {
        return true;
    }
    identity = unsupported_identity(context, problem, similar_game);
    return add_candidate(gatherer, member,
                         (Candidate){.identity = identity, .is_likely = is_likely});
}

bool add_miss(Searcher *searcher, const char *member, const char *why, Miss miss) {
    Gatherer *gatherer = (Gatherer *)searcher;
    // A folder of downloads has broken archives that have nothing to do with the game.
    bool is_likely =
        has_sought_name(gatherer, member) || (miss == MISS_DAMAGED && !gatherer->input.is_folder);
    size_t *count = miss == MISS_OTHER ? &gatherer->other_programs : &gatherer->unread_files;
    if (!is_likely && (*count)++ >= MOST_UNLIKELY) {
        return true;
    }
    Candidate candidate = {
        .identity = unsupported_identity(gatherer->context, why, NULL),
        .is_likely = is_likely,
        .is_unread = miss != MISS_OTHER,
    };
    return add_candidate(gatherer, member, candidate);
}
