// All that the page and the window know: what the player has given, the games and mods among it,
// the player's ticks, and the answer to the last button. A front end only draws this.
//
// given.h adds and removes things, choices.h has the ticks and versions, and steps.h the buttons.
#ifndef PATCHER_SESSION_SESSION_H
#define PATCHER_SESSION_SESSION_H

#include "patcher/front/destination.h"

// A file or folder that the player has given.
typedef struct {
    const char *path;
    Inventory found;
    const char *error; // Why it could not be searched, or NULL.
    bool is_mod;
    const char *mistake; // Why that mod is not in use, or NULL.
} Given;

// A game that can be patched.
typedef struct {
    LIST(const Candidate *) versions; // Each different copy of it.
    size_t version;
    Job *job; // For that version.
    Patches offered;
    Strings warnings;
} FoundGame;

typedef struct {
    const char *patch;
    bool is_ticked;
} Tick;

// What the player has chosen for a game. It outlasts the files and mods that come and go.
typedef struct {
    const char *game;
    Digest version; // The hash of a copy, or zeros.
    enum { START_AS_FOUND, START_WITH_ALL, START_WITH_DEFAULT } start;
    LIST(Tick) ticks; // The changes since that start.
} GameChoice;

typedef struct {
    const char *game; // Its title.
    LIST(Control) controls;
} HowToPlay;

typedef struct {
    OutputPlan outputs;
    Strings notes;
    LIST(HowToPlay) guides;
    bool is_bad; // A note reports damage.
} Answer;

// Each group has a context of its own, and is made anew when one above it changes.
typedef struct {
    Context kept;
    LIST(Given) given;
    LIST(GameChoice) choices;

    Context searched; // Also has each Given's inventory and sentences.
    Catalog catalog;

    Context shown;
    Inventory inventory; // Of all that has been given.
    LIST(FoundGame) games;
    LIST(const Candidate *) patched; // The files that have an undo record, damaged ones included.
    Strings problems;
    Strings notes;

    Context step; // If the last step has failed, this has the error.
    Answer answer;
} Session;

// The session must not move afterwards.
void session_open(Session *session);
void session_close(Session *session);

// Frees all that a context has, and its error.
void reopen_context(Context *context);
void clear_answer(Session *session);
// The message if the session has run out of memory, or else NULL. Nothing else is to be shown then.
const char *session_failure(const Session *session);

#endif
