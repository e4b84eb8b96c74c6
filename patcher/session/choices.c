// Choices are kept by name, since the catalog and the games are made anew whenever a mod comes.
#include "patcher/session/choices.h"

static GameChoice *find_game_choice(const Session *session, const char *game) {
    for (EACH(GameChoice, choice, session->choices)) {
        if (strings_equal(choice->game, game)) {
            return choice;
        }
    }
    return NULL;
}

// NULL after an error.
static GameChoice *make_game_choice(Session *session, const char *game) {
    if (!find_game_choice(session, game)) {
        const char *name = copy_string(&session->kept, bytes_of_string(game));
        APPEND(&session->kept, session->choices, (GameChoice){.game = name});
    }
    return find_game_choice(session, game);
}

static Tick *find_tick(const GameChoice *choice, const char *patch) {
    for (EACH(Tick, tick, choice->ticks)) {
        if (strings_equal(tick->patch, patch)) {
            return tick;
        }
    }
    return NULL;
}

bool is_ticked(const Session *session, const FoundGame *game, const Patch *patch) {
    const GameChoice *choice = find_game_choice(session, game->job->game->name);
    const Tick *tick = choice ? find_tick(choice, patch->name) : NULL;
    if (tick) {
        return tick->is_ticked;
    }
    if (is_from_mod(game->job->game, patch)) {
        return true;
    }
    if (choice && choice->start != START_AS_FOUND) {
        return choice->start == START_WITH_ALL || patch->is_default;
    }
    Strings applied = game->job->selected.candidate->identity->label.patches;
    return !applied.count || strings_hold(applied, patch->name);
}

bool is_set_by_player(const Session *session, const FoundGame *game, const Patch *patch) {
    const GameChoice *choice = find_game_choice(session, game->job->game->name);
    return choice && find_tick(choice, patch->name);
}

bool is_all_ticked(const Session *session) {
    for (EACH(const FoundGame, game, session->games)) {
        for (size_t i = 0; i < game->offered.count; i++) {
            if (!is_ticked(session, game, game->offered.items[i])) {
                return false;
            }
        }
    }
    return true;
}

// NULL if there is no such game.
static GameChoice *change_choice(Session *session, size_t game) {
    clear_answer(session);
    if (game >= session->games.count) {
        return NULL;
    }
    return make_game_choice(session, session->games.items[game].job->game->name);
}

void session_tick(Session *session, size_t game, const char *patch, bool is_ticked) {
    GameChoice *choice = change_choice(session, game);
    Tick *tick = choice ? find_tick(choice, patch) : NULL;
    if (tick) {
        tick->is_ticked = is_ticked;
    } else if (choice) {
        const char *name = copy_string(&session->kept, bytes_of_string(patch));
        APPEND(&session->kept, choice->ticks, (Tick){.patch = name, .is_ticked = is_ticked});
    }
}

void session_tick_all(Session *session, size_t game) {
    GameChoice *choice = change_choice(session, game);
    if (choice) {
        *choice =
            (GameChoice){.game = choice->game, .version = choice->version, .start = START_WITH_ALL};
    }
}

void session_tick_default(Session *session) {
    for (size_t i = 0; i < session->games.count; i++) {
        GameChoice *choice = change_choice(session, i);
        if (choice) {
            choice->start = START_WITH_DEFAULT;
        }
        Patches offered = session->games.items[i].offered;
        for (size_t j = 0; j < offered.count; j++) {
            session_tick(session, i, offered.items[j]->name, offered.items[j]->is_default);
        }
    }
}

void remember_version(Session *session, const Candidate *candidate) {
    GameChoice *choice = make_game_choice(session, candidate->identity->label.game);
    if (choice) {
        choice->version = candidate->identity->sha256;
    }
}

bool is_remembered_version(const Session *session, const Candidate *candidate) {
    const GameChoice *choice = find_game_choice(session, candidate->identity->label.game);
    return choice && digests_equal(choice->version, candidate->identity->sha256);
}
