// The main window, its menu and clock, and the start of the program.
#include "samples/mines/mines.h"
#include "samples/mines/resource.h"

#define STYLE (WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX)

enum { CLOCK_TIMER = 1 };

HWND main_window;
HMENU menu_bar;

void GAME_CALL place_window(int flags) {
    RECT now;
    SIZE size = client_size();
    RECT frame = {0, 0, size.cx, size.cy};
    AdjustWindowRect(&frame, STYLE, TRUE);
    GetWindowRect(main_window, &now);
    if (flags & PLACE_RESIZE && !IsIconic(main_window)) {
        MoveWindow(main_window, now.left, now.top, frame.right - frame.left,
                   frame.bottom - frame.top, TRUE);
    }
    InvalidateRect(main_window, NULL, TRUE);
}

static void tick(void) {
    if (clock_running && seconds < MAX_SECONDS && !IsIconic(main_window)) {
        seconds++;
        draw_figures();
    }
}

void start_clock(void) {
    clock_running = TRUE;
    SetTimer(main_window, CLOCK_TIMER, 1000, NULL);
    tick();
}

static void update_menu(HMENU menu) {
    CheckMenuRadioItem(menu, MENU_BEGINNER, MENU_CUSTOM, MENU_BEGINNER + level, MF_BYCOMMAND);
    CheckMenuItem(menu, MENU_MARKS, marks_on ? MF_CHECKED : MF_UNCHECKED);
}

static void run_command(int command) {
    switch (command) {
    case MENU_NEW:
        new_game();
        break;
    case MENU_BEGINNER:
    case MENU_INTERMEDIATE:
    case MENU_EXPERT:
        choose_level(command - MENU_BEGINNER);
        new_game();
        break;
    case MENU_CUSTOM:
        if (ask_for_custom_size()) {
            new_game();
        }
        break;
    case MENU_MARKS:
        marks_on = !marks_on;
        break;
    case MENU_BEST_TIMES:
        show_best_times();
        break;
    case MENU_ABOUT:
        show_about();
        break;
    case MENU_EXIT:
        DestroyWindow(main_window);
        break;
    }
}

static void repaint(HWND window) {
    PAINTSTRUCT painting;
    paint(BeginPaint(window, &painting));
    EndPaint(window, &painting);
}

LRESULT GAME_CALL window_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    POINT point = {(short)LOWORD(lparam), (short)HIWORD(lparam)};
    switch (message) {
    case WM_LBUTTONDOWN:
    case WM_MBUTTONDOWN:
    case WM_RBUTTONDOWN:
        mouse_down(message, wparam, point);
        return 0;
    case WM_MOUSEMOVE:
        mouse_moved(point);
        return 0;
    case WM_LBUTTONUP:
    case WM_MBUTTONUP:
    case WM_RBUTTONUP:
        mouse_up();
        return 0;
    case WM_CAPTURECHANGED:
        mouse_lost();
        return 0;
    case WM_TIMER:
        tick();
        return 0;
    case WM_INITMENU:
        update_menu(GetMenu(window));
        return 0;
    case WM_COMMAND:
        run_command(LOWORD(wparam));
        return 0;
    case WM_PAINT:
        repaint(window);
        return 0;
    case WM_DESTROY:
        save_settings();
        PostQuitMessage(0);
        return 0;
    default:
        return DefWindowProcW(window, message, wparam, lparam);
    }
}

static HWND create_window(HINSTANCE instance) {
    WNDCLASSW class = {
        .lpfnWndProc = window_proc,
        .hInstance = instance,
        .hIcon = LoadIconW(NULL, IDI_APPLICATION),
        .hCursor = LoadCursorW(NULL, IDC_ARROW),
        .hbrBackground = CreateSolidBrush(BACKGROUND),
        .lpszClassName = L"PatcherSampleMines",
    };
    RegisterClassW(&class);
    static WCHAR title[64];
    LoadStringW(instance, TITLE_STRING, title, COUNT_OF(title));
    return CreateWindowW(class.lpszClassName, title, STYLE, CW_USEDEFAULT, CW_USEDEFAULT, 0, 0,
                         NULL, menu_bar, instance, NULL);
}

// The entry point: the game uses no C library.
void start(void) {
    HINSTANCE instance = GetModuleHandleW(NULL);
    HACCEL keys = LoadAcceleratorsW(instance, MAKEINTRESOURCEW(MAIN_KEYS));
    menu_bar = LoadMenuW(instance, MAKEINTRESOURCEW(MAIN_MENU));
    load_settings();
    main_window = create_window(instance);
    if (!main_window) {
        ExitProcess(1);
    }
    seed_boards(GetTickCount());
    new_game();
    ShowWindow(main_window, SW_SHOWDEFAULT);

    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        if (!TranslateAcceleratorW(main_window, keys, &message)) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
    ExitProcess(0);
}
