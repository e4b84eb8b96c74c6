// One function for each part of the page.
#include "patcher/web/state.h"

#include "patcher/cli/json.h"
#include "patcher/front/os.h"
#include "patcher/front/paths.h"
#include "patcher/session/choices.h"
#include "patcher/session/given.h"
#include "patcher/session/steps.h"
#include "patcher/session/view.h"

static void drain(Text *text) {
    os_print(false, bytes_of(text->data, text->size));
    text->size = 0;
}

// A browser is slow to open a file, so the page passes on only those that a search could want.
static void put_sought(Context *context, Json *json, const Catalog *catalog) {
    json_object(json, "sought");
    json_strings(json, "names", sought_names(context, catalog));
    json_number(json, "namesDepth", MOST_FOLDER_DEPTH);
    json_strings(
        json, "endings",
        (Strings){(const char **)program_and_archive_endings, program_and_archive_endings_count});
    json_number(json, "endingsDepth", CONTENTS_DEPTH);
    json_end(json);
}

static void put_catalog(Json *json, const Catalog *catalog) {
    json_array(json, "catalog");
    for (EACH(const Game, game, catalog->games)) {
        json_object(json, NULL);
        json_string(json, "name", game->name);
        json_string(json, "title", game->title);
        json_string(json, "summary", game->summary);
        json_array(json, "builds");
        for (EACH(const Build, build, catalog->builds)) {
            if (strings_equal(build->game, game->name) && !build->is_sample) {
                json_string(json, NULL, build->description);
            }
        }
        json_end(json);
        json_end(json);
    }
    json_end(json);
}

static void put_given(Context *context, Json *json, const Session *session) {
    json_array(json, "given");
    for (EACH(const Given, given, session->given)) {
        json_object(json, NULL);
        json_string(json, "path", given->path);
        json_string(json, "name", format_string(context, "%s", name_of(given->path)));
        json_string(json, "holds", describe_given(context, session, given));
        json_end(json);
    }
    json_end(json);
}

static void put_game(Context *context, Json *json, const Session *session, const FoundGame *game) {
    json_object(json, NULL);
    json_string(json, "name", game->job->game->name);
    json_string(json, "title", game->job->game->title);
    json_array(json, "versions");
    for (size_t i = 0; i < game->versions.count; i++) {
        json_string(json, NULL, describe_version(context, session, game->versions.items[i]));
    }
    json_end(json);
    json_number(json, "version", game->version);
    json_string(json, "plainDefault", describe_default(context, game));
    json_strings(json, "warnings", game->warnings);
    Strings ticked = {0};
    json_array(json, "patches");
    for (size_t i = 0; i < game->offered.count; i++) {
        const Patch *patch = game->offered.items[i];
        json_object(json, NULL);
        json_string(json, "name", patch->name);
        json_string(json, "title", title_of(patch));
        json_string(json, "summary", patch->summary);
        json_string(json, "group", group_title(game->job->game, patch));
        json_end(json);
        if (is_ticked(session, game, patch)) {
            APPEND(context, ticked, patch->name);
        }
    }
    json_end(json);
    json_strings(json, "ticked", ticked);
    json_end(json);
}

static void put_guide(Json *json, const HowToPlay *guide) {
    json_object(json, NULL);
    json_string(json, "game", guide->game);
    json_array(json, "controls");
    for (EACH(const Control, control, guide->controls)) {
        json_strings(json, NULL, (Strings){(const char *[]){control->press, control->effect}, 2});
    }
    json_end(json);
    json_end(json);
}

static void put_answer(Json *json, const Session *session) {
    bool has_failed = failed(&session->step);
    const char *error = session->step.message;
    Answer answer = has_failed ? (Answer){.notes = {&error, 1}, .is_bad = true} : session->answer;
    json_object(json, "answer");
    json_bool(json, "isBad", answer.is_bad);
    json_array(json, "outputs");
    for (EACH(const Output, output, answer.outputs.files)) {
        json_object(json, NULL);
        json_string(json, "name", name_of(output->path));
        json_string(json, "after", after_output_name(output));
        json_end(json);
    }
    json_end(json);
    json_strings(json, "notes", answer.notes);
    json_array(json, "guides");
    for (EACH(const HowToPlay, guide, answer.guides)) {
        put_guide(json, guide);
    }
    json_end(json);
    json_end(json);
}

static void put_session(Context *context, Json *json, const Session *session) {
    put_sought(context, json, &session->catalog);
    put_catalog(json, &session->catalog);
    put_given(context, json, session);
    json_strings(json, "problems", session->problems);
    json_strings(json, "notes", session->notes);
    json_array(json, "games");
    for (EACH(const FoundGame, game, session->games)) {
        put_game(context, json, session, game);
    }
    json_end(json);
    json_string(json, "patchLabel", patch_button_label(session));
    json_bool(json, "canVerify", session->patched.count);
    json_bool(json, "canRevert", can_revert(session));
    put_answer(json, session);
}

void print_state(const Session *session) {
    Context scratch;
    context_open(&scratch, os_allocator());
    char storage[OS_MOST_PRINTED];
    Text text = text_in(storage, sizeof storage);
    text.drain = drain;
    Json json = {.text = &text};
    json_object(&json, NULL);
    if (session_failure(session)) {
        json_string(&json, "failure", session_failure(session));
    } else {
        put_session(&scratch, &json, session);
    }
    json_end(&json);
    drain(&text);
    context_close(&scratch);
}
