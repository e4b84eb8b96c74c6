// The main window, its menu and clock, and the start of the program.
#include "samples/klondike/klondike.h"

#include <time.h>

#define STYLE (WS_OVERLAPPEDWINDOW | WS_CLIPCHILDREN)

enum { CLOCK_TIMER = 1, TEXT_ROOM = 80 };

HWND main_window;
int deal_seed;

static WCHAR title[TEXT_ROOM];

void start_new_game(bool from_zero) {
    deal_seed = (int)(time(NULL) % DEAL_COUNT);
    srand((unsigned)deal_seed);
    tell_game(GAME_DEAL, from_zero, 0);
}

BOOL GAME_CALL ask_deal_again(Game *self) {
    (void)self;
    if (MessageBoxW(main_window, L"Play another game?", title, MB_YESNO) == IDYES) {
        PostMessageW(main_window, WM_COMMAND, DEAL_ITEM, 0);
    }
    return TRUE;
}

static void run_command(int command) {
    switch (command) {
    case DEAL_ITEM:
        start_new_game(false);
        break;
    case UNDO_ITEM:
        tell_game(GAME_UNDO, 0, 0);
        break;
    case DECK_ITEM:
        ask_for_back();
        break;
    case OPTIONS_ITEM:
        ask_for_options();
        break;
    case FORCE_WIN_ITEM:
        tell_game(GAME_FORCE_WIN, 0, 0);
        break;
    case ABOUT_ITEM:
        MessageBoxW(main_window, L"Klondike is the sample Solitaire of patcher.", L"About Klondike",
                    MB_OK);
        break;
    case EXIT_ITEM:
        DestroyWindow(main_window);
        break;
    }
}

static void describe_item(UINT id) {
    WCHAR text[TEXT_ROOM] = L"";
    if (id >= DEAL_ITEM) {
        LoadStringW(GetModuleHandleW(NULL), id, text, COUNT_OF(text));
    }
    show_status_text(text);
}

static void serve_mouse(UINT message, POINT point) {
    if (message == WM_LBUTTONDOWN || message == WM_LBUTTONDBLCLK) {
        SetCapture(main_window);
        int press = message == WM_LBUTTONDOWN ? GAME_BUTTON_DOWN : GAME_DOUBLE_CLICK;
        tell_game(press, (INT_PTR)&point, 0);
    } else if (message == WM_MOUSEMOVE && is_dragging()) {
        tell_game(GAME_POINTER_MOVE, (INT_PTR)&point, 0);
    } else if (message == WM_LBUTTONUP) {
        ReleaseCapture();
        if (table()->button_down) {
            tell_game(GAME_BUTTON_UP, (INT_PTR)&point, FALSE);
        }
    } else if (message == WM_RBUTTONDOWN && !is_dragging()) {
        tell_game(GAME_AUTOPLAY, 0, 0);
    }
}

static void repaint(HWND window) {
    PAINTSTRUCT painting;
    BeginPaint(window, &painting);
    tell_game(GAME_PAINT, (INT_PTR)&painting, 0);
    EndPaint(window, &painting);
}

// Returns false for a message that the game leaves to Windows.
static bool serve(HWND window, UINT message, WPARAM w, LPARAM l) {
    switch (message) {
    case WM_KEYDOWN:
        tell_game(GAME_KEY, (INT_PTR)w, 0);
        return true;
    case WM_KILLFOCUS:
        if (table()->button_down) {
            tell_game(GAME_BUTTON_UP, 0, TRUE);
        }
        return true;
    case WM_TIMER:
        tell_game(GAME_TICK, 0, 0);
        return true;
    case WM_SIZE:
        lay_out_piles(LOWORD(l));
        place_status_bar();
        return true;
    case WM_INITMENU:
        EnableMenuItem(GetMenu(window), UNDO_ITEM, (UINT)(can_undo() ? MF_ENABLED : MF_GRAYED));
        return true;
    case WM_MENUSELECT:
        describe_item(LOWORD(w));
        return true;
    case WM_COMMAND:
        run_command(LOWORD(w));
        return true;
    case WM_ERASEBKGND: // painting covers it all, and erasing first would flicker
        return true;
    case WM_PAINT:
        repaint(window);
        return true;
    case WM_DESTROY:
        tell_game(GAME_FREE, 0, 0);
        PostQuitMessage(0);
        return true;
    default:
        return false;
    }
}

LRESULT GAME_CALL window_proc(HWND window, UINT message, WPARAM w, LPARAM l) {
    if (game && message >= WM_MOUSEMOVE && message <= WM_RBUTTONDOWN) {
        serve_mouse(message, (POINT){(short)LOWORD(l), (short)HIWORD(l)});
        return 0;
    }
    return game && serve(window, message, w, l) ? 0 : DefWindowProcW(window, message, w, l);
}

static HWND create_window(HINSTANCE instance) {
    WNDCLASSEXW class = {
        .cbSize = sizeof class,
        .style = CS_DBLCLKS,
        .lpfnWndProc = window_proc,
        .hInstance = instance,
        .hIcon = LoadIconW(NULL, IDI_APPLICATION),
        .hCursor = LoadCursorW(NULL, IDC_ARROW),
        .hbrBackground = make_felt_brush(felt_colour),
        .lpszMenuName = MAKEINTRESOURCEW(MAIN_MENU),
        .lpszClassName = L"PatcherSampleKlondike",
    };
    RegisterClassExW(&class);
    LoadStringW(instance, TITLE_STRING, title, COUNT_OF(title));
    SIZE size = first_table_size();
    RECT frame = {0, 0, size.cx, size.cy};
    AdjustWindowRect(&frame, STYLE, TRUE);
    return CreateWindowW(class.lpszClassName, title, STYLE, CW_USEDEFAULT, 0,
                         frame.right - frame.left, frame.bottom - frame.top, NULL, NULL, instance,
                         NULL);
}

// The entry point, which does without the C library's start-up code.
void start(void) {
    HINSTANCE instance = GetModuleHandleW(NULL);
    load_cards(&card_width, &card_height);
    status_text_height = HIWORD(GetDialogBaseUnits());
    status_bar_height = status_text_height + 2;
    main_window = create_window(instance);
    if (!main_window) {
        ExitProcess(1);
    }
    load_options();
    SetTimer(main_window, CLOCK_TIMER, 1000 / TICKS_PER_SECOND, NULL);
    create_game();
    STARTUPINFOW how;
    GetStartupInfoW(&how);
    ShowWindow(main_window, how.dwFlags & STARTF_USESHOWWINDOW ? how.wShowWindow : SW_SHOWNORMAL);
    prepare_status_bar();
    show_status_bar(has_status_bar);
    if (!IsIconic(main_window)) {
        PostMessageW(main_window, WM_COMMAND, DEAL_ITEM, 0);
    }

    HACCEL keys = LoadAcceleratorsW(instance, MAKEINTRESOURCEW(MAIN_KEYS));
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        if (!TranslateAcceleratorW(main_window, keys, &message)) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
    ExitProcess(0);
}
