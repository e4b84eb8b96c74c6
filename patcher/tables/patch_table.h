// A *.patch table: what one feature does. docs/tables.md gives the meaning of each line.
#ifndef PATCHER_TABLES_PATCH_TABLE_H
#define PATCHER_TABLES_PATCH_TABLE_H

#include "patcher/tables/build_table.h"
#include "patcher/tables/stage_table.h"
#include "pe/resources.h"

typedef enum {
    STEP_NEEDS,    // name: a patch
    STEP_PAYLOAD,  // name: a file
    STEP_IMPORT,   // name: a function of `dll`
    STEP_WRAP,     // name: a site or hook; target: a function
    STEP_HOOK,     // name: the hook; target: a function
    STEP_WRITE,    // name: a site
    STEP_PUBLISH,  // name: a reserved global
    STEP_STRING,   // name: "string ID"; bytes: the text
    STEP_RESOURCE, // name: "TYPE ID"; target: a file
    STEP_SUPPLY,   // name: a function of `dll`; target: a payload's function
    STEP_COLOUR,   // name: a colour
    STEP_WORDS,    // name and target: a language file
    STEP_CONFLICT, // name: a patch
} StepKind;

// What a `write` puts into the rest of a site that is longer than its bytes.
typedef enum { FILL_NOTHING, FILL_ZEROS, FILL_NOPS } Fill;

typedef struct {
    StepKind kind;
    int order;
    uint32_t rgb; // Of a colour.
    const char *name;
    const char *target;
    const char *dll; // Of an `import` or `supply` line.
    Bytes bytes;
    Fill fill;
    PeKey type; // These two are for a resource, and the id for a string too.
    PeKey id;
    const char *build;     // That of an `on` line.
    const char *condition; // The patch of a `with` line.
    Place place;
} Step;
typedef LIST(Step) Steps;

// The `on` lines for one build.
typedef struct {
    const char *build;
    Places places;
    Place place;
} Addition;

// A row of the table that tells a player how to play.
typedef struct {
    const char *press; // A key, or what else the player does.
    const char *effect;
} Control;

typedef struct {
    const char *game; // This and the name are NULL if the table is too broken to say.
    const char *name;
    const char *summary;
    const char *suffix; // These four may be NULL.
    const char *title;
    const char *group;
    const char *howto;
    LIST(Control) controls;
    bool is_default;
    bool is_helper;
    bool is_built_in;
    Steps steps; // See steps_of.
    LIST(Addition) additions;
    const char *fault; // The first mistake in its table, or NULL. It matters only once it is used.
    Source source;
    Stages stages; // Those that its `wrap` lines may name.
    Place game_place;
    Place place;
} Patch;

// Fails only for want of memory: a mistake in the table is the patch's `fault`.
bool read_patch(Context *context, Source source, Stages stages, Patch *patch);
// A built-in patch's steps are read only now, so a mistake among them is an error here.
Steps steps_of(Context *context, const Patch *patch);

// The path of a file that a line names, which is beside its table in `subfolder`.
const char *path_beside(Context *context, const Step *step, const char *subfolder,
                        const char *file);

// A file that a line may need, as path_beside takes it.
typedef struct {
    const char *subfolder;
    const char *name;
} WantedFile;
typedef LIST(WantedFile) WantedFiles;

// The files that a front end should add to the catalog for this line, if they exist.
WantedFiles files_wanted_by(Context *context, const Step *step);
// "m.c" for "m.o".
const char *source_of_object(Context *context, const char *object);

// The places that the patch adds to a build, or NULL.
const Places *added_places(const Patch *patch, const Build *build);

#endif
