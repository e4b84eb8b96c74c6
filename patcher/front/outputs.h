// The plan of all that one command writes. It is checked as a whole, and only then written.
#ifndef PATCHER_FRONT_OUTPUTS_H
#define PATCHER_FRONT_OUTPUTS_H

#include "patcher/front/job.h"

// A program may take the place of an input, which is how a game is patched or reverted in place.
// A map or a mod's file never may.
typedef enum {
    OUTPUT_GAME,
    OUTPUT_COMPANION,
    OUTPUT_ORIGINAL,
    OUTPUT_MAP,
    OUTPUT_MOD_FILE,
} OutputKind;

typedef struct {
    OutputKind kind;
    const char *path;
    Bytes contents;
    const Job *job;             // Of a game or its companion.
    const Candidate *companion; // Where a companion was found.
    bool is_taken;              // The check has found a file with other contents there.
    bool may_replace;           // The user has agreed to lose that file.
} Output;

// All zeros is an empty plan.
typedef struct {
    Strings inputs;  // The files that the command has read.
    Strings folders; // These are made first, with those above them. Each ends in a separator.
    LIST(Output) files;
    Strings written; // The paths that have been written so far.
} OutputPlan;

typedef struct {
    const Output *output;
    bool is_clash; // It would share a file with an input or another output.
} OutputFault;

// Fails as writing would, as far as that can be foreseen, and then fills in `fault`. An output that
// is taken is no fault: it is marked, and the front end decides whether it may be replaced.
bool check_outputs(Context *context, OutputPlan *plan, OutputFault *fault);
// The error for an output that is taken, which says what the file is if patcher made it.
bool fail_taken(Context *context, const char *path);

// Writes a plan that has been checked, and leaves alone each file that is right already. It stops
// at the first failure. The error then names the files that it did write, and `fault` is filled in.
bool write_outputs(Context *context, OutputPlan *plan, OutputFault *fault);
// Adds the files that have been written, if there are any, to an error that has no advice yet.
void tell_written(Context *context, const OutputPlan *plan);

#endif
