// The ids of the window's controls.
#ifndef PATCHER_WINDOWS_CONTROLS_H
#define PATCHER_WINDOWS_CONTROLS_H

#define ID_WINDOW 1
#define ID_ICON 1
#define ID_FILES 10
#define ID_FOLDER 11
#define ID_LIST 12
#define ID_DEFAULT 13
#define ID_REVERT 14
#define ID_SHOW 15
#define ID_ANSWER 16
#define ID_GIVEN 17
#define ID_REMOVE 18
#define ID_GAMES 19
#define ID_VERSION 20
#define ID_ALL 21
#define ID_VERIFY 22
#define ID_PLAY 23
#define ID_PROGRESS 24
#define ID_STOP 25

#endif
