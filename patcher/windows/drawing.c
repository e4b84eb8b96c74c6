// The window has one box for text, which holds the answer to a button or else what has been found.
#include "patcher/windows/drawing.h"

#include "patcher/front/os.h"
#include "patcher/front/paths.h"
#include "patcher/session/given.h"
#include "patcher/session/steps.h"
#include "patcher/session/view.h"
#include "patcher/windows/checklist.h"
#include "patcher/windows/controls.h"
#include "pe/base/buffer.h"

#include <commctrl.h>

static const int buttons[] = {IDOK, ID_DEFAULT, ID_VERIFY, ID_REVERT, ID_PLAY, ID_SHOW};
static const int other_controls[] = {ID_FILES, ID_FOLDER,  ID_GIVEN, ID_REMOVE,
                                     ID_GAMES, ID_VERSION, ID_ALL,   ID_LIST};

static void enable(HWND window, int control, bool is_enabled) {
    EnableWindow(GetDlgItem(window, control), is_enabled);
}

static void show_progress(HWND window, bool is_searching) {
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        enable(window, buttons[i], false);
        ShowWindow(GetDlgItem(window, buttons[i]), is_searching ? SW_HIDE : SW_SHOW);
    }
    for (size_t i = 0; i < COUNT_OF(other_controls); i++) {
        enable(window, other_controls[i], !is_searching);
    }
    enable(window, ID_STOP, is_searching);
    ShowWindow(GetDlgItem(window, ID_STOP), is_searching ? SW_SHOW : SW_HIDE);
    ShowWindow(GetDlgItem(window, ID_PROGRESS), is_searching ? SW_SHOW : SW_HIDE);
    SendDlgItemMessageW(window, ID_PROGRESS, PBM_SETMARQUEE, is_searching, 0);
    DragAcceptFiles(window, !is_searching);
}

void draw_searching(HWND window) {
    checklist_clear(GetDlgItem(window, ID_LIST));
    show_progress(window, true);
    SetDlgItemTextW(window, ID_ANSWER, L"Looking...");
}

size_t game_on_top(HWND window) {
    return (size_t)SendDlgItemMessageW(window, ID_GAMES, TCM_GETCURSEL, 0, 0);
}

// NULL if there is none.
static const FoundGame *shown_game(HWND window, const Session *session) {
    size_t at = game_on_top(window);
    return at < session->games.count && !session_failure(session) ? &session->games.items[at]
                                                                  : NULL;
}

const Output *output_to_play(HWND window, const Session *session) {
    const FoundGame *game = shown_game(window, session);
    const Output *found = NULL;
    for (EACH(const Output, output, session->answer.outputs.files)) {
        if (output->kind == OUTPUT_GAME &&
            (!found || (game && output->job->game == game->job->game))) {
            found = output;
        }
    }
    return failed(&session->step) ? NULL : found;
}

static void put_line(Buffer *text, const char *line) {
    for (const char *at = line; *at; at++) {
        buffer_put(text, *at == '\n' ? bytes_of_string("\r\n") : bytes_of(at, 1));
    }
    buffer_put(text, bytes_of_string("\r\n"));
}

static void put_lines(Buffer *text, Strings lines) {
    for (size_t i = 0; i < lines.count; i++) {
        put_line(text, lines.items[i]);
    }
}

static void put_welcome(Buffer *text, const Catalog *catalog) {
    for (EACH(const Game, game, catalog->games)) {
        put_line(text, format_string(text->context, "%s: %s.", game->title, game->summary));
    }
    put_line(text,
             "\nThe games are not included. Windows XP, Server 2003, 2000, NT 4 and NT 3.1 have "
             "them, in any language. Look in I386 on the install disc, or in system32 on an old "
             "computer. Solitaire's classic cards are in cards.dll, in the same place.\n"
             "The games of Windows 3.1, 95, 98, Me, Vista and 7 are different programs, and cannot "
             "be patched.");
}

static void put_findings(Buffer *text, const Session *session) {
    put_lines(text, session->problems);
    put_lines(text, session->notes);
    for (EACH(const FoundGame, game, session->games)) {
        put_line(text, format_string(text->context, "Found %s. %s", game->job->game->title,
                                     describe_default(text->context, game)));
        put_lines(text, game->warnings);
    }
    if (session->games.count) {
        put_line(text, "\nTick the patches that you want, and press the Patch button.");
    }
}

static void put_answer(Buffer *text, const Answer *answer) {
    Context *context = text->context;
    for (EACH(const Output, output, answer->outputs.files)) {
        put_line(text,
                 format_string(context, "Made %s%s", output->path, after_output_name(output)));
    }
    put_lines(text, answer->notes);
    for (EACH(const HowToPlay, guide, answer->guides)) {
        put_line(text, format_string(context, "\nHow to play %s", guide->game));
        for (EACH(const Control, control, guide->controls)) {
            put_line(text, format_string(context, "    %s\t%s", control->press, control->effect));
        }
    }
}

static void put_text(Buffer *text, const Session *session) {
    if (session_failure(session)) {
        put_line(text, session_failure(session));
    } else if (failed(&session->step)) {
        put_line(text, session->step.message);
    } else if (session->answer.notes.count || session->answer.outputs.files.count) {
        put_answer(text, &session->answer);
    } else if (session->given.count) {
        put_findings(text, session);
    } else {
        put_welcome(text, &session->catalog);
    }
}

void draw_answer(HWND window, const Session *session) {
    Context scratch;
    context_open(&scratch, os_allocator());
    const FoundGame *game = shown_game(window, session);
    bool is_sound = !session_failure(session);
    if (game) {
        checklist_show_ticks(GetDlgItem(window, ID_LIST), session, game);
        SetDlgItemTextW(
            window, IDOK,
            to_wide(&scratch, join_strings(&scratch, "&", patch_button_label(session))));
    }
    enable(window, IDOK, game);
    enable(window, ID_DEFAULT, game);
    enable(window, ID_VERIFY, is_sound && session->patched.count);
    enable(window, ID_REVERT, is_sound && can_revert(session));
    enable(window, ID_PLAY, output_to_play(window, session));
    enable(window, ID_SHOW, session->answer.outputs.files.count && !failed(&session->step));
    Buffer text = {.context = &scratch};
    put_text(&text, session);
    SetDlgItemTextW(window, ID_ANSWER,
                    to_wide(&scratch, copy_string(&scratch, buffer_bytes(&text))));
    context_close(&scratch);
}

void draw_game(HWND window, const Session *session) {
    Context scratch;
    context_open(&scratch, os_allocator());
    const FoundGame *game = shown_game(window, session);
    checklist_clear(GetDlgItem(window, ID_LIST));
    SendDlgItemMessageW(window, ID_VERSION, CB_RESETCONTENT, 0, 0);
    if (game) {
        for (size_t i = 0; i < game->versions.count; i++) {
            const char *version = describe_version(&scratch, session, game->versions.items[i]);
            SendDlgItemMessageW(window, ID_VERSION, CB_ADDSTRING, 0,
                                (LPARAM)to_wide(&scratch, version));
        }
        SendDlgItemMessageW(window, ID_VERSION, CB_SETCURSEL, game->version, 0);
        checklist_fill(GetDlgItem(window, ID_LIST), session, game);
    }
    enable(window, ID_GAMES, game);
    enable(window, ID_VERSION, game);
    enable(window, ID_ALL, game);
    enable(window, ID_LIST, game);
    context_close(&scratch);
    draw_answer(window, session);
}

void draw_session(HWND window, const Session *session) {
    Context scratch;
    context_open(&scratch, os_allocator());
    show_progress(window, false);
    SendDlgItemMessageW(window, ID_GIVEN, LB_RESETCONTENT, 0, 0);
    for (EACH(const Given, given, session->given)) {
        const char *holds =
            session_failure(session) ? "" : describe_given(&scratch, session, given);
        const char *name = *name_of(given->path) ? name_of(given->path) : given->path;
        const char *row = format_string(&scratch, "%s: %s", name, holds);
        SendDlgItemMessageW(window, ID_GIVEN, LB_ADDSTRING, 0, (LPARAM)to_wide(&scratch, row));
    }
    SendDlgItemMessageW(window, ID_GIVEN, LB_SETCURSEL, session->given.count - 1, 0);
    enable(window, ID_REMOVE, session->given.count);
    size_t on_top = game_on_top(window);
    SendDlgItemMessageW(window, ID_GAMES, TCM_DELETEALLITEMS, 0, 0);
    for (size_t i = 0; i < session->games.count; i++) {
        TCITEMW tab = {.mask = TCIF_TEXT,
                       .pszText =
                           (WCHAR *)to_wide(&scratch, session->games.items[i].job->game->title)};
        SendDlgItemMessageW(window, ID_GAMES, TCM_INSERTITEMW, i, (LPARAM)&tab);
    }
    SendDlgItemMessageW(window, ID_GAMES, TCM_SETCURSEL, on_top < session->games.count ? on_top : 0,
                        0);
    context_close(&scratch);
    draw_game(window, session);
}
