// Resource and command numbers. The commands are those of the classic game, so that one set of
// tests plays both.
#ifndef SAMPLES_MINES_RESOURCE_H
#define SAMPLES_MINES_RESOURCE_H

#define TITLE_STRING 1
#define TILES_BITMAP 410
#define DIGITS_BITMAP 420
#define FACES_BITMAP 430
#define MAIN_MENU 1
#define MAIN_KEYS 1
#define CUSTOM_DIALOG 1

#define CUSTOM_HEIGHT 141
#define CUSTOM_WIDTH 142
#define CUSTOM_MINES 143

#define MENU_NEW 510
#define MENU_EXIT 512
#define MENU_BEGINNER 521
#define MENU_INTERMEDIATE 522
#define MENU_EXPERT 523
#define MENU_CUSTOM 524
#define MENU_MARKS 527
#define MENU_BEST_TIMES 528
#define MENU_ABOUT 593

#endif
