// The ids of the sample's resources. Those of the menu and of Options are the real game's, which
// patches rely on.
#define MAIN_MENU 1
#define MAIN_KEYS 1
#define OPTIONS_DIALOG 1
#define DECK_DIALOG 2
#define TITLE_STRING 1

#define DEAL_ITEM 1000
#define UNDO_ITEM 1001
#define DECK_ITEM 1002
#define OPTIONS_ITEM 1003
#define EXIT_ITEM 1004
#define FORCE_WIN_ITEM 1010
#define ABOUT_ITEM 2000

#define DRAW_ONE_BUTTON 300
#define DRAW_THREE_BUTTON 301
#define STANDARD_BUTTON_ID 302
#define VEGAS_BUTTON 303
#define UNSCORED_BUTTON 304
#define TIMED_BOX 305
#define STATUS_BAR_BOX 306
#define OUTLINE_BOX 307
#define CUMULATIVE_BOX 308
