// The rules for output files, which are the same on every system and in every front end.
#include "patcher/front/outputs.h"

#include "patcher/front/files.h"
#include "patcher/front/locate.h"
#include "patcher/front/paths.h"
#include "patcher/record/record.h"
#include "pe/base/index.h"

// What stands where a file is to be written.
typedef enum { EXISTING_NOTHING, EXISTING_SAME, EXISTING_OTHER } Existing;

typedef struct {
    Context *context;
    OutputPlan *plan;
    Location *locations; // One for each output.
    Strings new_folders; // The ids of the folders that the plan makes.
    Index inputs;        // By id, as the next is.
    Index outputs;
} Checker;

static bool fail_writing(Context *context, const char *path, const char *reason) {
    return fail(context, STATUS_SYSTEM, "cannot write %s: %s.", path, reason);
}

// Fails if what stands there is of a kind that is never replaced.
static bool find_existing(Context *context, const Output *output, const Location *location,
                          Existing *existing) {
    *existing = EXISTING_NOTHING;
    if (location->kind == OS_MISSING) {
        return !failed(context);
    }
    if (location->kind != OS_FILE) {
        return fail_writing(context, output->path, why_no_regular_file(location->kind));
    }
    *existing = EXISTING_OTHER;
    if (location->size != output->contents.size) {
        return !failed(context);
    }
    Mark mark = context_mark(context);
    Bytes contents;
    if (!read_file(context, location->nearest, &contents)) {
        return false;
    }
    if (bytes_equal(contents, output->contents)) {
        *existing = EXISTING_SAME;
    }
    context_release(context, mark);
    return true;
}

static bool must_spare_inputs(const Output *output) {
    return output->kind == OUTPUT_MAP || output->kind == OUTPUT_MOD_FILE;
}

static bool index_inputs(Checker *checker) {
    const OutputPlan *plan = checker->plan;
    bool is_needed = false;
    for (EACH(const Output, output, plan->files)) {
        is_needed |= must_spare_inputs(output);
    }
    for (size_t i = 0; is_needed && i < plan->inputs.count; i++) {
        const char *path = plan->inputs.items[i];
        Location location;
        const char *reason = locate(checker->context, path, &location);
        if (reason) {
            return fail(checker->context, STATUS_SYSTEM, "cannot read %s: %s.", path, reason);
        }
        index_add(checker->context, &checker->inputs, location.id, i);
    }
    return !failed(checker->context);
}

static bool list_new_folders(Checker *checker) {
    for (size_t i = 0; i < checker->plan->folders.count; i++) {
        const char *folder = checker->plan->folders.items[i];
        Location location;
        const char *reason = locate(checker->context, folder, &location);
        if (reason) {
            return fail(checker->context, STATUS_SYSTEM, "cannot make the folder %s: %s.", folder,
                        reason);
        }
        append_strings(checker->context, &checker->new_folders, location.missing_folders);
    }
    return !failed(checker->context);
}

// Fails if output number `at` shares its file with an input, a new folder or an earlier output.
static bool check_for_clash(const Checker *checker, size_t at) {
    Context *context = checker->context;
    const OutputPlan *plan = checker->plan;
    const Output *output = &plan->files.items[at];
    const char *id = checker->locations[at].id;
    const IndexEntry *input = index_find(checker->inputs, id);
    if (input && must_spare_inputs(output)) {
        return fail(context, STATUS_USAGE, "%s would replace the input %s.", output->path,
                    plan->inputs.items[input->at]);
    }
    if (strings_hold(checker->new_folders, id)) {
        return fail(context, STATUS_USAGE,
                    "%s cannot be both a file and the folder of another output.", output->path);
    }
    const IndexEntry *earlier = index_find(checker->outputs, id);
    // Two games may bring the very same DLL, and then nothing is lost.
    if (earlier && !bytes_equal(plan->files.items[earlier->at].contents, output->contents)) {
        return fail(context, STATUS_USAGE, "%s and %s are two outputs, but name one file.",
                    plan->files.items[earlier->at].path, output->path);
    }
    return true;
}

static bool locate_outputs(Checker *checker, OutputFault *fault) {
    Context *context = checker->context;
    for (size_t i = 0; i < checker->plan->files.count; i++) {
        fault->output = &checker->plan->files.items[i];
        const char *reason = locate(context, fault->output->path, &checker->locations[i]);
        if (reason) {
            return fail_writing(context, fault->output->path, reason);
        }
        // Without memory the id is empty, and would seem to clash.
        if (failed(context)) {
            return false;
        }
        if (!check_for_clash(checker, i)) {
            fault->is_clash = true;
            return false;
        }
        index_add(context, &checker->outputs, checker->locations[i].id, i);
    }
    return !failed(context);
}

static bool makes_all(const Checker *checker, Strings folder_ids) {
    for (size_t i = 0; i < folder_ids.count; i++) {
        if (!strings_hold(checker->new_folders, folder_ids.items[i])) {
            return false;
        }
    }
    return true;
}

// The folder in which the output, or else the first new folder on its way, has to be created.
static const char *folder_to_write_in(const Checker *checker, const Output *output,
                                      const Location *location) {
    const char *folder = folder_of(checker->context, output->path);
    // The spelling is tried first, since ids change while another run is making the same folders.
    if (strings_hold(checker->plan->folders, folder) ||
        makes_all(checker, location->missing_folders)) {
        return folder_of(checker->context, location->nearest);
    }
    // Nothing makes this folder, and the system will say that it is missing.
    return folder;
}

static bool check_writable(const Checker *checker, Output *output, const Location *location) {
    Context *context = checker->context;
    // Such a file could not be read back to be reverted.
    if (output->contents.size > MOST_INPUT) {
        return fail(context, STATUS_USAGE,
                    "%s would be over 256 MiB, which is too large to revert.", output->path);
    }
    Existing existing;
    if (!find_existing(context, output, location, &existing)) {
        return false;
    }
    output->is_taken = existing == EXISTING_OTHER;
    if (existing == EXISTING_SAME && !location->missing_folders.count) {
        return true;
    }
    const char *reason = os_may_write(context, folder_to_write_in(checker, output, location));
    return reason ? fail_writing(context, output->path, reason) : !failed(context);
}

bool check_outputs(Context *context, OutputPlan *plan, OutputFault *fault) {
    *fault = (OutputFault){.output = plan->files.items};
    Checker checker = {
        .context = context,
        .plan = plan,
        .locations = allocate(context, plan->files.count, sizeof(Location)),
    };
    if (!checker.locations || !index_inputs(&checker) || !list_new_folders(&checker) ||
        !locate_outputs(&checker, fault)) {
        return false;
    }
    for (size_t i = 0; i < plan->files.count; i++) {
        fault->output = &plan->files.items[i];
        if (!check_writable(&checker, &plan->files.items[i], &checker.locations[i])) {
            return false;
        }
    }
    return true;
}

bool fail_taken(Context *context, const char *path) {
    // Not being able to read it is no further error.
    Context scratch;
    context_open(&scratch, context->allocator);
    Bytes file = {0};
    Record record;
    if (read_file(&scratch, path, &file) && record_read(&scratch, file, &record) &&
        record.state == RECORD_INTACT) {
        fail(context, STATUS_SYSTEM, "%s exists: patcher made it earlier, with %s.", path,
             list_strings(&scratch, record.label.patches));
    }
    context_close(&scratch);
    return fail(context, STATUS_SYSTEM, "%s exists, with other contents.", path);
}

// Makes the folders above it too.
static bool make_folder(Context *context, const char *folder) {
    const char *reason = NULL;
    for (size_t i = 0; folder[i] && !failed(context); i++) {
        // Only the last one's error counts, since those above may be a drive or a server.
        if (os_is_separator(folder[i])) {
            reason = os_make_folder(context, copy_string(context, bytes_of(folder, i + 1)));
        }
    }
    if (reason) {
        return fail(context, STATUS_SYSTEM, "cannot make the folder %s: %s.", folder, reason);
    }
    return !failed(context);
}

static bool find_existing_now(Context *context, const Output *output, Existing *existing) {
    Location location = {.nearest = output->path};
    const char *reason = os_examine(context, output->path, &location.kind, &location.size);
    if (reason) {
        return fail_writing(context, output->path, reason);
    }
    return find_existing(context, output, &location, existing);
}

// A file that has appeared since the check is never replaced, because nobody has agreed to that.
// It may even be an earlier output, on a file system that takes two spellings for one name.
static bool write_output(Context *context, OutputPlan *plan, const Output *output) {
    Existing existing = EXISTING_NOTHING;
    if (!find_existing_now(context, output, &existing) || existing == EXISTING_SAME) {
        return !failed(context);
    }
    if (existing == EXISTING_OTHER && !output->may_replace) {
        return fail_taken(context, output->path);
    }
    const char *folder = folder_of(context, output->path);
    if (failed(context)) {
        return false;
    }
    const char *reason =
        os_write(context, folder, output->path, output->contents, output->may_replace);
    if (!reason) {
        plan->written.items[plan->written.count++] = output->path;
        return !failed(context);
    }
    // Another run may have written the same file meanwhile.
    if (find_existing_now(context, output, &existing) && existing == EXISTING_SAME) {
        return true;
    }
    return fail(context, STATUS_SYSTEM, "cannot write %s: %s. Nothing has changed there.",
                output->path, reason);
}

bool write_outputs(Context *context, OutputPlan *plan, OutputFault *fault) {
    *fault = (OutputFault){.output = plan->files.items};
    // With its room taken now, the list is whole even if memory runs out halfway.
    RESERVE(context, plan->written, plan->files.count);
    for (size_t i = 0; i < plan->folders.count; i++) {
        make_folder(context, plan->folders.items[i]);
    }
    for (size_t i = 0; i < plan->files.count && !failed(context); i++) {
        fault->output = &plan->files.items[i];
        write_output(context, plan, fault->output);
    }
    if (failed(context)) {
        tell_written(context, plan);
    }
    return !failed(context);
}

void tell_written(Context *context, const OutputPlan *plan) {
    if (!plan->written.count) {
        return;
    }
    extend_error(context, " Before that, the run wrote %s", plan->written.items[0]);
    for (size_t i = 1; i < plan->written.count; i++) {
        extend_error(context, ", %s", plan->written.items[i]);
    }
    extend_error(context, ".");
}
