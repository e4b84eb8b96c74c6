// The places of outputs, and the DLL that a game needs beside it.
#include "patcher/front/destination.h"

#include "patcher/front/files.h"
#include "patcher/front/locate.h"
#include "patcher/front/paths.h"
#include "pe/imports.h"

enum { MOST_NUMBERED_NAMES = 1000 };

typedef struct {
    Context *context;
    const Catalog *catalog;
    const Inventory *inventory;
    Destination destination;
    OutputPlan *outputs;
    const char *folder; // The destination, if that is a folder; or else NULL.
} Planner;

static bool names_folder(Context *context, const char *out) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    return !*name_of(out) || (!os_examine(context, out, &kind, &size) && kind == OS_FOLDER);
}

static void use_destination_as_folder(Planner *planner) {
    planner->folder = join_path(planner->context, planner->destination.out, "");
    APPEND(planner->context, planner->outputs->folders, planner->folder);
}

static const char *place_for(const Planner *planner, const Candidate *candidate, const char *name) {
    Context *context = planner->context;
    const char *folder = planner->folder;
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

bool has_earlier_suffix(const Candidate *candidate) {
    return candidate->identity->state == STATE_PATCHED ||
           string_holds_like(name_of(candidate->input), "_original.");
}

// The name that an output is called after. A name from a container is never used, so it gives "".
static const char *input_name(const Planner *planner, const Candidate *candidate) {
    const char *name = candidate->member ? "" : name_of(candidate->input);
    if (has_earlier_suffix(candidate)) {
        return without_suffixes(planner->context, planner->catalog, name);
    }
    return name;
}

// Whether `contents` can be written there with nothing lost.
static bool is_free(Context *context, const char *path, Bytes contents) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    Bytes present;
    if (os_examine(context, path, &kind, &size) || kind == OS_MISSING) {
        return true;
    }
    return kind == OS_FILE && size == contents.size && read_file(context, path, &present) &&
           bytes_equal(present, contents);
}

// The default name for a game that is patched again is often the input's own.
static void find_free_name(const Planner *planner, Job *job) {
    const char *usual = job->output;
    for (unsigned number = 2; number < MOST_NUMBERED_NAMES && !failed(planner->context) &&
                              !is_free(planner->context, job->output, job->patched.file);
         number++) {
        job->output = numbered_path(planner->context, usual, number);
    }
}

// With "" for `name`, the output is called after the game.
static void name_output(const Planner *planner, Job *job, const char *name) {
    const char *suffix = suffix_for(&job->patched.chosen.plan);
    bool is_dll = job->original->image.flags & PE_FILE_DLL;
    job->output = place_for(planner, job->selected.candidate,
                            output_name(planner->context, name, job->game->name, suffix, is_dll));
    bool is_named_by_user = planner->destination.out && !planner->folder;
    if (job->selected.candidate->identity->state == STATE_PATCHED && !is_named_by_user &&
        !planner->destination.is_forced) {
        find_free_name(planner, job);
    }
}

// The job before number `at` that has the same output, or NULL.
static Job *find_rival(Context *context, Jobs jobs, size_t at) {
    for (size_t i = 0; i < at; i++) {
        if (name_same_file(context, jobs.items[i]->output, jobs.items[at]->output)) {
            return jobs.items[i];
        }
    }
    return NULL;
}

// Where two games would get one name, the later is called after its game instead. If that is the
// very name that they share, the earlier is called after its game as well.
static void name_outputs(const Planner *planner, Jobs jobs) {
    for (size_t i = 0; i < jobs.count; i++) {
        Job *job = jobs.items[i];
        name_output(planner, job, input_name(planner, job->selected.candidate));
        if (!find_rival(planner->context, jobs, i)) {
            continue;
        }
        name_output(planner, job, "");
        Job *rival = find_rival(planner->context, jobs, i);
        if (rival) {
            name_output(planner, rival, "");
        }
    }
}

// One from the game's own input comes first.
static const Candidate *find_companion(const Inventory *inventory, const Job *job,
                                       const Companion *companion) {
    const Candidate *found = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        const Identity *identity = candidate->identity;
        // It goes by name, since two games may need one DLL and a file is known as the first one's.
        bool is_wanted =
            identity->companion && strings_alike(identity->companion->dll, companion->dll);
        if (!is_wanted || identity->image.machine != job->original->image.machine) {
            continue;
        }
        if (candidate->input == job->selected.candidate->input) {
            return candidate;
        }
        if (!found) {
            found = candidate;
        }
    }
    return found;
}

static bool needs_companion(const Job *job, const Companion *companion) {
    return pe_imports_dll(&job->patched.image, companion->dll);
}

// A patch may let a game start without its DLL, and still load that when it is there.
static bool uses_companion(const Job *job, const Companion *companion) {
    return needs_companion(job, companion) || pe_imports_dll(&job->original->image, companion->dll);
}

static bool brings_companion(const Inventory *inventory, const Job *job) {
    for (EACH(const Companion, companion, job->game->companions)) {
        if (uses_companion(job, companion) && find_companion(inventory, job, companion)) {
            return true;
        }
    }
    return false;
}

static bool is_for_machine(Context *context, const char *path, uint16_t machine) {
    // Not being able to read it is no error.
    Context scratch;
    context_open(&scratch, context->allocator);
    Bytes file;
    PeImage image;
    bool fits = read_file(&scratch, path, &file) && pe_parse(&image, file) == PE_VALID &&
                image.machine == machine;
    context_close(&scratch);
    return fits;
}

// A user who gives one bare file and names one output gets just that.
static const Candidate *seek_companion(const Planner *planner, const Job *job,
                                       const Companion *companion) {
    const Candidate *game = job->selected.candidate;
    const Candidate *found = find_companion(planner->inventory, job, companion);
    bool is_one_to_one = !game->member && planner->destination.out && !planner->folder;
    Inventory nearby;
    if (!found && !game->is_in_folder && !is_one_to_one &&
        gather_nearby(planner->context, planner->catalog, folder_of(planner->context, game->input),
                      &nearby)) {
        append_strings(planner->context, &planner->outputs->inputs, nearby.files);
        found = find_companion(&nearby, job, companion);
    }
    return found;
}

static void add_companion(const Planner *planner, Job *job, const Companion *companion) {
    Context *context = planner->context;
    uint16_t machine = job->original->image.machine;
    const char *folder = folder_of(context, job->output);
    const char *present = find_neighbour(context, folder, companion->dll);
    if (present && is_for_machine(context, present, machine)) {
        APPEND(context, planner->outputs->inputs, present);
        return;
    }
    const Candidate *found = seek_companion(planner, job, companion);
    if (found) {
        Output output = {
            .kind = OUTPUT_COMPANION,
            .path = present ? present : join_path(context, folder, companion->dll),
            .contents = found->identity->image.file,
            .job = job,
            .companion = found,
        };
        APPEND(context, planner->outputs->files, output);
        return;
    }
    if (!needs_companion(job, companion)) {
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
    Output output = {
        .kind = OUTPUT_GAME, .path = job->output, .contents = job->patched.file, .job = job};
    APPEND(context, planner->outputs->files, output);
    for (EACH(const Companion, companion, job->game->companions)) {
        if (uses_companion(job, companion)) {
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
    Planner planner = {
        .context = context,
        .catalog = catalog,
        .inventory = inventory,
        .destination = destination,
        .outputs = outputs,
    };
    const char *out = destination.out;
    if (out) {
        bool needs_folder = jobs.count > 1 || (brings_companion(inventory, jobs.items[0]) &&
                                               !string_ends_like(out, ".exe"));
        if (needs_folder || names_folder(context, out)) {
            use_destination_as_folder(&planner);
        }
    }
    append_strings(context, &outputs->inputs, inventory->files);
    name_outputs(&planner, jobs);
    for (size_t i = 0; i < jobs.count; i++) {
        plan_job(&planner, jobs.items[i]);
    }
    return !failed(context);
}

static bool is_planned(Context *context, const OutputPlan *outputs, const char *path) {
    for (EACH(const Output, output, outputs->files)) {
        if (name_same_file(context, output->path, path)) {
            return true;
        }
    }
    return false;
}

bool plan_original(Context *context, const Candidate *candidate, Destination destination,
                   OutputPlan *outputs) {
    Planner planner = {.context = context, .destination = destination, .outputs = outputs};
    if (destination.out && names_folder(context, destination.out)) {
        use_destination_as_folder(&planner);
    }
    const Identity *identity = candidate->identity;
    bool is_dll = identity->verdict == PE_VALID && identity->image.flags & PE_FILE_DLL;
    const char *name = output_name(context, candidate->member ? "" : name_of(candidate->input),
                                   identity->label.game, "original", is_dll);
    Output output = {.kind = OUTPUT_ORIGINAL,
                     .path = place_for(&planner, candidate, name),
                     .contents = identity->original};
    const char *usual = output.path;
    for (unsigned number = 2; !failed(context) && is_planned(context, outputs, output.path);
         number++) {
        output.path = numbered_path(context, usual, number);
    }
    return APPEND(context, outputs->files, output);
}
