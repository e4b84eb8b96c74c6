// The dialog of patcher.rc: it turns what the player does into changes of the session.
#include "patcher/windows/window.h"

#include "patcher/front/paths.h"
#include "patcher/session/choices.h"
#include "patcher/session/steps.h"
#include "patcher/session/view.h"
#include "patcher/windows/checklist.h"
#include "patcher/windows/controls.h"
#include "patcher/windows/drawing.h"
#include "patcher/windows/files.h"
#include "patcher/windows/pickers.h"
#include "patcher/windows/searching.h"

#include <commctrl.h>

enum { KEY_COLUMN_WIDTH = 100 }; // In dialog units.

static Session session;
static bool is_searching;

static void focus(HWND window, int control) {
    SendMessageW(window, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(window, control), TRUE);
}

// The focus goes to the text, so that a stray Enter does not stop the search.
static void begin_search(HWND window) {
    is_searching = true;
    focus(window, ID_ANSWER);
    draw_searching(window);
}

static void end_search(HWND window) {
    is_searching = false;
    draw_session(window, &session);
    focus(window, session.games.count ? IDOK : ID_FILES);
}

static void add_inputs(HWND window, Strings inputs) {
    if (inputs.count && !is_searching) {
        begin_search(window);
        start_adding(window, &session, inputs);
    }
}

// `drop` is NULL for a button.
static void take_inputs(HWND window, int button, HDROP drop) {
    Context scratch;
    context_open(&scratch, os_allocator());
    if (drop) {
        add_inputs(window, take_drop(&scratch, drop));
    } else if (button == ID_FILES) {
        add_inputs(window, ask_for_files(&scratch, window));
    } else {
        add_inputs(window, ask_for_folder(&scratch, window));
    }
    context_close(&scratch);
}

static bool ask_to_replace(HWND window, const char *path) {
    Context *context = &session.step;
    Context scratch;
    context_open(&scratch, os_allocator());
    fail_taken(&scratch, path);
    const char *question = join_strings(context, scratch.message, "\n\nReplace it?");
    context_close(&scratch);
    see_real_system32(false);
    int answer = MessageBoxW(window, to_wide(context, question), L"patcher",
                             MB_YESNO | MB_ICONQUESTION | MB_DEFBUTTON2);
    see_real_system32(true);
    return answer == IDYES;
}

// Every question is asked before anything is written.
static void write_asking(HWND window) {
    OutputPlan *outputs = &session.answer.outputs;
    OutputFault fault;
    if (!check_outputs(&session.step, outputs, &fault)) {
        return;
    }
    for (EACH(Output, output, outputs->files)) {
        if (output->is_taken && !ask_to_replace(window, output->path)) {
            fail(&session.step, STATUS_SYSTEM, "Nothing was written.");
            return;
        }
        output->may_replace = output->is_taken;
    }
    write_outputs(&session.step, outputs, &fault);
}

static void make(HWND window, bool (*plan)(Session *session, Destination destination)) {
    Context scratch;
    context_open(&scratch, os_allocator());
    Destination destination = {.fallback = desktop_folder(&scratch)};
    see_real_system32(true);
    if (plan(&session, destination)) {
        write_asking(window);
    }
    see_real_system32(false);
    context_close(&scratch);
    draw_answer(window, &session);
}

// A game is started in its own folder, as a double click would start it.
static void open_output(HWND window, const Output *output, bool opens_folder) {
    Context scratch;
    context_open(&scratch, os_allocator());
    const char *path = output->path;
    os_full_path(&scratch, output->path, &path);
    const WCHAR *folder = to_wide(&scratch, folder_of(&scratch, path));
    SHELLEXECUTEINFOW request = {
        .cbSize = sizeof request,
        .hwnd = window,
        .lpFile = opens_folder ? folder : to_wide(&scratch, path),
        .lpDirectory = folder,
        .nShow = SW_SHOWNORMAL,
    };
    // If this fails, Windows itself tells the player why.
    ShellExecuteExW(&request);
    context_close(&scratch);
}

static void press(HWND window, int button) {
    if (button == ID_FILES || button == ID_FOLDER) {
        take_inputs(window, button, NULL);
    } else if (button == ID_REMOVE) {
        size_t at = (size_t)SendDlgItemMessageW(window, ID_GIVEN, LB_GETCURSEL, 0, 0);
        begin_search(window);
        start_removing(window, &session, at);
    } else if (button == ID_STOP) {
        stop_searching();
    } else if (button == ID_ALL) {
        session_tick_all(&session, game_on_top(window));
        draw_answer(window, &session);
    } else if (button == ID_DEFAULT) {
        session_tick_default(&session);
        checklist_show_ticks(GetDlgItem(window, ID_LIST), &session,
                             &session.games.items[game_on_top(window)]);
        make(window, session_patch);
    } else if (button == IDOK) {
        make(window, session_patch);
    } else if (button == ID_REVERT) {
        make(window, session_revert);
    } else if (button == ID_VERIFY) {
        session_verify(&session);
        draw_answer(window, &session);
    } else if (button == ID_PLAY) {
        open_output(window, output_to_play(window, &session), false);
    } else if (button == ID_SHOW) {
        open_output(window, session.answer.outputs.files.items, true);
    }
}

static void take_command(HWND window, int control, int event) {
    if (control == IDCANCEL) {
        EndDialog(window, TRUE);
    } else if (!IsWindowEnabled(GetDlgItem(window, control))) {
        return;
    } else if (control == ID_VERSION && event == CBN_SELCHANGE) {
        size_t version = (size_t)SendDlgItemMessageW(window, ID_VERSION, CB_GETCURSEL, 0, 0);
        session_choose_version(&session, game_on_top(window), version);
        draw_session(window, &session);
    } else if (event == BN_CLICKED) {
        press(window, control);
    }
}

static LRESULT take_notice(HWND window, NMHDR *notice) {
    if (notice->idFrom == ID_GAMES && notice->code == (UINT)TCN_SELCHANGE && !is_searching) {
        draw_game(window, &session);
    }
    if (notice->idFrom != ID_LIST) {
        return 0;
    }
    bool is_on = false;
    const Patch *patch = checklist_changed(notice, &is_on);
    if (patch) {
        session_tick(&session, game_on_top(window), patch->name, is_on);
        draw_answer(window, &session);
    }
    return checklist_notified(notice);
}

static void start_window(HWND window, Strings inputs) {
    HICON icon = LoadIconW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(ID_ICON));
    SendMessageW(window, WM_SETICON, ICON_BIG, (LPARAM)icon);
    SendDlgItemMessageW(window, ID_ANSWER, EM_SETTABSTOPS, 1, (LPARAM) & (int){KEY_COLUMN_WIDTH});
    checklist_start(GetDlgItem(window, ID_LIST));
    session_open(&session);
    end_search(window);
    add_inputs(window, inputs);
}

static INT_PTR CALLBACK serve(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message == WM_INITDIALOG) {
        start_window(window, *(const Strings *)l);
    } else if (message == WM_DROPFILES) {
        take_inputs(window, 0, (HDROP)w);
    } else if (message == WM_SEARCH_PROGRESS) {
        SetDlgItemTextW(window, ID_ANSWER, (const WCHAR *)l);
    } else if (message == WM_SEARCH_DONE) {
        end_search(window);
    } else if (message == WM_COMMAND) {
        take_command(window, LOWORD(w), HIWORD(w));
    } else if (message == WM_NOTIFY) {
        SetWindowLongW(window, DWLP_MSGRESULT, (LONG)take_notice(window, (NMHDR *)l));
        return TRUE;
    }
    return FALSE;
}

bool window_main(Strings inputs) {
    OleInitialize(NULL);
    InitCommonControlsEx(&(INITCOMMONCONTROLSEX){
        sizeof(INITCOMMONCONTROLSEX), ICC_LISTVIEW_CLASSES | ICC_TAB_CLASSES | ICC_PROGRESS_CLASS});
    return DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(ID_WINDOW), NULL, serve,
                           (LPARAM)&inputs) == TRUE;
}
