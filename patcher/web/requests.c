// The page's session, and the functions by which worker.js changes it and has it described.
#include "patcher/front/os.h"
#include "patcher/session/choices.h"
#include "patcher/session/given.h"
#include "patcher/session/steps.h"
#include "patcher/session/view.h"
#include "patcher/web/bundle.h"
#include "patcher/web/state.h"
#include "patcher/web/wasm.h"

IMPORT("progress") void page_progress(const char *input, const char *member);

// No file that the player gives can be in this folder.
#define OUT "/out/"

static const Destination downloads = {.out = OUT, .fallback = OUT};
static Session session;

static bool tell_progress(Watcher *watcher, const char *input, const char *member) {
    (void)watcher;
    page_progress(input, member);
    return true;
}

static Watcher watcher = {tell_progress};

// Hands the outputs to the page, and if there are several, a zip of them as well.
static void offer_outputs(const char *zip_path) {
    const OutputPlan *plan = &session.answer.outputs;
    for (EACH(const Output, output, plan->files)) {
        os_write(&session.step, OUT, output->path, output->contents, true);
    }
    if (plan->files.count > 1) {
        os_write(&session.step, OUT, zip_path, bundle_outputs(&session.step, plan), true);
    }
}

EXPORT("open") void web_open(void) {
    session_open(&session);
}

EXPORT("add") void web_add(const char **paths, size_t count) {
    session_add(&session, (Strings){paths, count}, &watcher);
}

EXPORT("remove") void web_remove(size_t at) {
    session_remove(&session, at, &watcher);
}

EXPORT("chooseVersion") void web_choose_version(size_t game, size_t version) {
    session_choose_version(&session, game, version);
}

EXPORT("tick") void web_tick(size_t game, const char *patch, bool is_on) {
    session_tick(&session, game, patch, is_on);
}

EXPORT("tickAll") void web_tick_all(size_t game) {
    session_tick_all(&session, game);
}

EXPORT("patch") void web_patch(void) {
    if (session_patch(&session, downloads)) {
        offer_outputs(OUT "patched_games.zip");
    }
}

EXPORT("patchDefault") void web_patch_default(void) {
    session_tick_default(&session);
    web_patch();
}

EXPORT("verify") void web_verify(void) {
    session_verify(&session);
}

EXPORT("revert") void web_revert(void) {
    if (session_revert(&session, downloads)) {
        offer_outputs(OUT "original_games.zip");
    }
}

EXPORT("describe") void web_describe(void) {
    print_state(&session);
}
