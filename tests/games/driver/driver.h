// What the parts of driver.dll, which runs inside a game under test, offer one another.
#ifndef TESTS_GAMES_DRIVER_DRIVER_H
#define TESTS_GAMES_DRIVER_DRIVER_H

#define UNICODE
#include <windows.h>

#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define EXPORT __declspec(dllexport)

// imports.c

typedef void (*AnyFunction)(void);

// Points each of the game's import slots for `name`, in any descriptor, at `replacement`.
void replace_import(const char *name, AnyFunction replacement);

// world.c: the clock, timers, pointer, sounds and message boxes that the game sees.

void world_install(void);

// Moves GetTickCount on.
void pass_ticks(DWORD milliseconds);

// pump.c: the game's thread.

// Call on the game's thread.
void pump_install(void);

// Runs `job` on the game's thread and waits for it. False if the game hangs.
bool pump_run(void (*job)(void *), void *context);

// Waits until the game has handled and painted all that was posted. False if the game hangs.
bool pump_wait_until_idle(void);

// protocol.c

// Answers requests from standard input until it closes, then ends the process.
DWORD WINAPI protocol_serve(void *game_thread);

// Tells the test something that it did not ask for.
void protocol_event(const char *kind, const void *data, size_t size);

// Tells the test why the game cannot go on, and where it stood, then ends the process.
void protocol_fatal(const char *why, ULONG_PTR address);

#endif
