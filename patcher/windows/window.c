// The dialog of patcher.rc: its buttons, its question, and its answer box.
#include "patcher/windows/window.h"

#include "patcher/front/paths.h"
#include "patcher/windows/checklist.h"
#include "patcher/windows/controls.h"
#include "patcher/windows/files.h"
#include "patcher/windows/pickers.h"
#include "patcher/windows/session.h"
#include "pe/base/buffer.h"

#include <commctrl.h>

static Session session;
static const WCHAR *output_folder; // The folder of the last output, or NULL.

static void show_answer(HWND window) {
    Context scratch;
    context_open(&scratch, os_allocator());
    const char *error = session.context.message;
    drop_advice(&session.context);
    Strings lines = failed(&session.context) ? (Strings){&error, 1} : session.answer;
    Buffer text = {.context = &scratch};
    for (size_t i = 0; i < lines.count; i++) {
        for (const char *at = lines.items[i]; *at; at++) {
            buffer_put(&text, *at == '\n' ? bytes_of_string("\r\n") : bytes_of(at, 1));
        }
        buffer_put(&text, bytes_of_string("\r\n"));
    }
    SetDlgItemTextW(window, ID_ANSWER,
                    to_wide(&scratch, copy_string(&scratch, buffer_bytes(&text))));
    EnableWindow(GetDlgItem(window, ID_SHOW), output_folder != NULL);
    context_close(&scratch);
}

static void open_inputs(HWND window, Strings inputs) {
    HWND list = GetDlgItem(window, ID_LIST);
    checklist_clear(list);
    output_folder = NULL;
    SetDlgItemTextW(window, ID_ANSWER, L"Looking...");
    UpdateWindow(GetDlgItem(window, ID_ANSWER));
    see_real_system32(true);
    session_open(&session, inputs);
    see_real_system32(false);
    bool has_games = session.jobs.count && !failed(&session.context);
    for (size_t i = 0; has_games && i < session.jobs.count; i++) {
        checklist_add(&session.context, list, &session.catalog, session.jobs.items[i]);
    }
    EnableWindow(list, has_games);
    EnableWindow(GetDlgItem(window, IDOK), has_games);
    EnableWindow(GetDlgItem(window, ID_DEFAULT), has_games);
    EnableWindow(GetDlgItem(window, ID_REVERT), session.revertible.count != 0);
    SendMessageW(window, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(window, has_games ? IDOK : ID_FILES),
                 TRUE);
    show_answer(window);
}

static bool ask_to_replace(HWND window, const char *path) {
    Context *context = &session.context;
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
static void write_asking(HWND window, OutputPlan *outputs) {
    Context *context = &session.context;
    OutputFault fault;
    if (!check_outputs(context, outputs, &fault)) {
        return;
    }
    for (EACH(Output, output, outputs->files)) {
        if (output->is_taken && !ask_to_replace(window, output->path)) {
            fail(context, STATUS_SYSTEM, "Nothing was written.");
            return;
        }
        output->may_replace = output->is_taken;
    }
    if (write_outputs(context, outputs, &fault)) {
        session_tell_written(&session, outputs);
        const char *folder = folder_of(context, outputs->files.items[0].path);
        output_folder = to_wide(context, *folder ? folder : ".");
    }
}

static bool patch_ticked(HWND window, Destination destination, OutputPlan *outputs) {
    Strings *ticked = allocate(&session.context, session.jobs.count, sizeof *ticked);
    for (size_t i = 0; ticked && i < session.jobs.count; i++) {
        ticked[i] =
            checklist_ticked(&session.context, GetDlgItem(window, ID_LIST), session.jobs.items[i]);
    }
    return ticked && session_patch(&session, ticked, destination, outputs);
}

static void make(HWND window, bool reverts) {
    session_begin_step(&session);
    Destination destination = {NULL, desktop_folder(&session.context)};
    OutputPlan outputs = {0};
    see_real_system32(true);
    bool is_planned = reverts ? session_revert(&session, destination, &outputs)
                              : patch_ticked(window, destination, &outputs);
    if (is_planned) {
        write_asking(window, &outputs);
    }
    see_real_system32(false);
    show_answer(window);
}

// `drop` is NULL for a button.
static void take_inputs(HWND window, int button, HDROP drop) {
    Context scratch;
    context_open(&scratch, os_allocator());
    Strings inputs;
    if (drop) {
        inputs = take_drop(&scratch, drop);
    } else if (button == ID_FILES) {
        inputs = ask_for_files(&scratch, window);
    } else {
        inputs = ask_for_folder(&scratch, window);
    }
    if (inputs.count) {
        open_inputs(window, inputs);
    }
    context_close(&scratch);
}

static void press(HWND window, int button) {
    if (button == ID_FILES || button == ID_FOLDER) {
        take_inputs(window, button, NULL);
    } else if ((button == IDOK || button == ID_REVERT) &&
               IsWindowEnabled(GetDlgItem(window, button))) {
        make(window, button == ID_REVERT);
    } else if (button == ID_DEFAULT) {
        checklist_tick_defaults(GetDlgItem(window, ID_LIST));
    } else if (button == ID_SHOW) {
        ShellExecuteW(window, NULL, output_folder, NULL, NULL, SW_SHOWNORMAL);
    } else if (button == IDCANCEL) {
        EndDialog(window, TRUE);
    }
}

static INT_PTR CALLBACK serve(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (message == WM_INITDIALOG) {
        checklist_start(GetDlgItem(window, ID_LIST));
        ShowWindow(window, SW_SHOW);
        UpdateWindow(window);
        open_inputs(window, *(const Strings *)l);
    } else if (message == WM_DROPFILES) {
        take_inputs(window, 0, (HDROP)w);
    } else if (message == WM_COMMAND && HIWORD(w) == BN_CLICKED) {
        press(window, LOWORD(w));
    } else if (message == WM_NOTIFY && w == ID_LIST) {
        SetWindowLongW(window, DWLP_MSGRESULT, (LONG)checklist_notified((NMHDR *)l));
        return TRUE;
    }
    return FALSE;
}

bool window_main(Strings inputs) {
    OleInitialize(NULL);
    InitCommonControlsEx(
        &(INITCOMMONCONTROLSEX){sizeof(INITCOMMONCONTROLSEX), ICC_LISTVIEW_CLASSES});
    return DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(ID_WINDOW), NULL, serve,
                           (LPARAM)&inputs) == TRUE;
}
