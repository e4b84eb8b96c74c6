// The places of outputs, and the DLL that a game needs beside it.
#include "patcher/front/destination.h"

#include "patcher/front/files.h"
#include "patcher/front/paths.h"
#include "pe/imports.h"

typedef struct {
    Context *context;
    const Catalog *catalog;
    const Inventory *inventory;
    Destination destination;
    OutputPlan *outputs;
} Planner;

static bool names_folder(Context *context, const char *out) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    return !*name_of(out) || (!os_examine(context, out, &kind, &size) && kind == OS_FOLDER);
}

static const char *place_for(const Planner *planner, const Candidate *candidate, const char *name) {
    Context *context = planner->context;
    const char *folder = planner->outputs->folder;
    if (planner->destination.out && !folder) {
        return planner->destination.out;
    }
    if (!folder) {
        folder = folder_of(context, candidate->input);
        if (candidate->is_in_folder || os_may_write(context, folder)) {
            folder = planner->destination.fallback;
        }
    }
    return join_path(context, folder, name);
}

static const char *suffix_for(const Plan *plan) {
    for (EACH(const Member, member, plan->members)) {
        const Patch *patch = member->patch;
        if (patch->suffix && !patch->is_helper) {
            return patch->suffix;
        }
    }
    return "plus";
}

static bool is_planned(const OutputPlan *outputs, const char *path) {
    for (EACH(const Output, output, outputs->files)) {
        if (strings_alike(output->path, path)) {
            return true;
        }
    }
    return false;
}

// A name from a container is never used, so such a game is called as its table is.
static const char *output_for(const Planner *planner, const Job *job) {
    Context *context = planner->context;
    const Candidate *candidate = job->selected.candidate;
    const char *name = candidate->member ? "" : name_of(candidate->input);
    if (candidate->identity->state == STATE_PATCHED || string_holds_like(name, "_original.")) {
        name = without_suffixes(context, planner->catalog, name);
    }
    const char *suffix = suffix_for(&job->patched.chosen.plan);
    bool is_dll = job->original.image.flags & PE_FILE_DLL;
    const char *path =
        place_for(planner, candidate, output_name(context, name, job->game->name, suffix, is_dll));
    if (is_planned(planner->outputs, path)) {
        path = place_for(planner, candidate,
                         output_name(context, "", job->game->name, suffix, is_dll));
    }
    return path;
}

// One from the game's own input comes first.
static const Candidate *find_companion(const Inventory *inventory, const Job *job,
                                       const Companion *companion) {
    const Candidate *found = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (candidate->identity->companion == companion &&
            candidate->identity->image.machine == job->original.image.machine &&
            (!found || (candidate->input == job->selected.candidate->input &&
                        candidate->input != found->input))) {
            found = candidate;
        }
    }
    return found;
}

static bool brings_companion(const Inventory *inventory, const Job *job) {
    for (EACH(const Companion, companion, job->game->companions)) {
        if (pe_imports_dll(&job->patched.image, companion->dll) &&
            find_companion(inventory, job, companion)) {
            return true;
        }
    }
    return false;
}

// The path of the file in `folder` that has this name in any case, or NULL.
static const char *find_neighbour(Context *context, const char *folder, const char *name) {
    FolderItems items = {0};
    list_folder(context, folder, &items);
    for (EACH(const FolderItem, item, items)) {
        if (strings_alike(item->name, name)) {
            return join_path(context, folder, item->name);
        }
    }
    return NULL;
}

static bool is_for_machine(Context *context, const char *path, uint16_t machine) {
    // Not being able to read it is no error.
    Context aside;
    context_open(&aside, context->allocator);
    Bytes file;
    PeImage image;
    bool fits = read_file(&aside, path, &file) && pe_parse(&image, file) == PE_VALID &&
                image.machine == machine;
    context_close(&aside);
    return fits;
}

// A user who gives one bare file and names one output gets just that.
static const Candidate *seek_companion(const Planner *planner, const Job *job,
                                       const Companion *companion) {
    const Candidate *game = job->selected.candidate;
    const Candidate *found = find_companion(planner->inventory, job, companion);
    bool is_one_to_one = !game->member && planner->destination.out && !planner->outputs->folder;
    Inventory nearby;
    if (!found && !game->is_in_folder && !is_one_to_one &&
        gather_nearby(planner->context, planner->catalog, folder_of(planner->context, game->input),
                      &nearby)) {
        found = find_companion(&nearby, job, companion);
    }
    return found;
}

static void add_companion(const Planner *planner, Job *job, const Companion *companion) {
    Context *context = planner->context;
    uint16_t machine = job->original.image.machine;
    const char *folder = folder_of(context, job->output);
    const char *present = find_neighbour(context, folder, companion->dll);
    if (present && is_for_machine(context, present, machine)) {
        return;
    }
    const Candidate *found = seek_companion(planner, job, companion);
    if (found) {
        const char *path = present ? present : join_path(context, folder, companion->dll);
        APPEND(context, planner->outputs->files,
               (Output){path, found->identity->image.file, job, found});
        return;
    }
    const char *note = format_string(context, "%s", companion->text);
    if (present) {
        note =
            format_string(context, "%s The one that is there is not for this game's processor, %s.",
                          note, pe_machine_name(machine));
    }
    APPEND(context, job->notes, note);
}

static void plan_job(const Planner *planner, Job *job) {
    Context *context = planner->context;
    job->output = output_for(planner, job);
    APPEND(context, planner->outputs->files, (Output){job->output, job->patched.file, job, NULL});
    for (EACH(const Companion, companion, job->game->companions)) {
        if (pe_imports_dll(&job->patched.image, companion->dll)) {
            add_companion(planner, job, companion);
        }
    }
    if (looks_like_installer(name_of(job->output))) {
        APPEND(context, job->notes,
               "Windows asks for administrator rights to run a program with \"patch\", \"setup\", "
               "\"install\" or \"update\" in its name. Rename the output to avoid that.");
    }
}

bool plan_patched_games(Context *context, const Catalog *catalog, const Inventory *inventory,
                        Jobs jobs, Destination destination, OutputPlan *outputs) {
    *outputs = (OutputPlan){0};
    const char *out = destination.out;
    if (out && (names_folder(context, out) || jobs.count > 1 ||
                (brings_companion(inventory, jobs.items[0]) && !string_ends_like(out, ".exe")))) {
        outputs->folder = join_path(context, out, "");
    }
    Planner planner = {context, catalog, inventory, destination, outputs};
    for (size_t i = 0; i < jobs.count; i++) {
        plan_job(&planner, jobs.items[i]);
    }
    return !failed(context);
}

bool plan_original(Context *context, const Candidate *candidate, Destination destination,
                   OutputPlan *outputs) {
    *outputs = (OutputPlan){0};
    if (destination.out && names_folder(context, destination.out)) {
        outputs->folder = join_path(context, destination.out, "");
    }
    const Identity *identity = candidate->identity;
    bool is_dll = identity->verdict == PE_VALID && identity->image.flags & PE_FILE_DLL;
    const char *name = output_name(context, candidate->member ? "" : name_of(candidate->input),
                                   identity->label.game, "original", is_dll);
    Planner planner = {context, .destination = destination, outputs};
    const char *path = place_for(&planner, candidate, name);
    return APPEND(context, outputs->files, (Output){.path = path, identity->original});
}

static bool check_folder(Context *context, const OutputPlan *outputs, const char *path) {
    const char *folder = folder_of(context, path);
    OsKind kind = OS_FOLDER;
    uint64_t size = 0;
    const char *reason = outputs->folder ? os_examine(context, folder, &kind, &size) : NULL;
    if (!reason && kind != OS_MISSING) {
        reason = os_may_write(context, folder);
    }
    return reason ? fail(context, STATUS_SYSTEM, "cannot write %s: %s.", path, reason)
                  : !failed(context);
}

bool check_delivery(Context *context, const OutputPlan *outputs, bool force, bool *taken) {
    *taken = false;
    for (EACH(const Output, output, outputs->files)) {
        Room room = ROOM_FREE;
        if (!check_room(context, output->path, output->contents, &room) ||
            (room != ROOM_SAME && !check_folder(context, outputs, output->path))) {
            return false;
        }
        if (room == ROOM_TAKEN && !force) {
            *taken = true;
            return fail_taken(context, output->path);
        }
    }
    return true;
}

bool deliver(Context *context, const OutputPlan *outputs, bool force) {
    bool goes_on = !outputs->folder || make_folder(context, outputs->folder);
    for (EACH(const Output, output, outputs->files)) {
        goes_on = goes_on && write_file(context, output->path, output->contents, force);
    }
    return goes_on;
}
