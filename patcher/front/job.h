// Patches one selected game in memory.
#ifndef PATCHER_FRONT_JOB_H
#define PATCHER_FRONT_JOB_H

#include "patcher/apply.h"
#include "patcher/front/select.h"

typedef struct {
    SelectedGame selected;
    const Game *game;
    const Identity *original; // Of a patched candidate, what it reverts to.
    Patched patched;
    Strings removed; // The patches that the candidate had, and that the result has not.
    Strings notes;
    const char *output;
} Job;

typedef LIST(Job *) Jobs;

// Gets as far as the original. NULL after an error.
Job *job_open(Context *context, const Catalog *catalog, SelectedGame selected);
bool job_patch(Context *context, const Catalog *catalog, Job *job, Choice choice);

// The patches that can be chosen for the job's build: a mod's, and then ours by group, and in one
// the default first.
Patches offered_patches(Context *context, const Catalog *catalog, const Job *job);
// Whether it is a user's patch for one of our games.
bool is_from_mod(const Game *game, const Patch *patch);
// The heading that a patch stands under.
const char *group_title(const Game *game, const Patch *patch);

#endif
