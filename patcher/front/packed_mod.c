// Keeps a zip's list of files, and unpacks one when it is asked for.
#include "patcher/front/packed_mod.h"

#include "patcher/front/files.h"
#include "patcher/media/crc.h"
#include "patcher/tables/file_names.h"

enum { MOST_FILES = 10000, MOST_HELD = 64 << 20 };

static bool refuse_size(Context *context) {
    return fail(context, STATUS_UNSUPPORTED,
                "It is too large for a mod: over 10,000 files, or 64 MiB. Take out what its tables "
                "do not name.");
}

static bool announce(Container *container, uint64_t count, uint64_t size) {
    (void)size;
    if (count > MOST_FILES) {
        return refuse_size(container->context);
    }
    return true;
}

static bool visit(Container *container, Entry entry) {
    PackedMod *mod = (PackedMod *)container;
    Context *context = container->context;
    const char *name = with_slashes(context, entry.name);
    if (!leaves_folder(name) && *name != '.' && !string_holds_like(name, "/.")) {
        const char *folder = join_strings(context, mod->path, "/");
        PackedFile file = {join_strings(context, folder, name), entry};
        APPEND(context, mod->files, file);
    }
    return !failed(context);
}

static void add_path_to_error(Context *context, const char *path) {
    const char *why = take_error(context);
    if (why) {
        fail(context, STATUS_USAGE, "cannot use %s. %s", path, why);
    }
}

PackedMod *open_packed_mod(Context *context, const char *path, uint64_t size) {
    Extent file = open_file(context, path, size, false);
    const Format *format = failed(context) ? NULL : examine_file(context, file);
    if (!format || format->read != read_zip) {
        return NULL;
    }
    PackedMod *mod = allocate(context, 1, sizeof *mod);
    if (!mod) {
        return NULL;
    }
    mod->container = (Container){
        .context = context,
        .extent = file,
        .allowance = &mod->allowance,
        .announce = announce,
        .visit = visit,
    };
    mod->path = path;
    mod->allowance = 2 * (uint64_t)MOST_HELD;
    read_zip(&mod->container);
    add_path_to_error(context, path);
    return failed(context) ? NULL : mod;
}

// Opening a file takes more memory than most files do, so that is given back each time.
static bool open_into(Context *context, Entry entry, uint8_t *out, uint64_t *size) {
    Mark mark = context_mark(context);
    if (entry.open(entry.self, &entry.contents) && out) {
        extent_copy(context, entry.contents, 0, out, (size_t)*size);
    }
    *size = entry.contents.size;
    context_release(context, mark);
    return !failed(context);
}

Bytes unpack_mod_file(PackedMod *mod, const PackedFile *file) {
    Context *context = mod->container.context;
    uint64_t size = 0;
    if (open_into(context, file->entry, NULL, &size) && size > MOST_HELD - mod->held) {
        refuse_size(context);
    }
    mod->held += size;
    uint8_t *data = allocate_raw(context, (size_t)size);
    if (data && open_into(context, file->entry, data, &size) &&
        crc_of(context, extent_of(bytes_of(data, (size_t)size))) != file->entry.crc) {
        fail_damaged(context, "a checksum is wrong");
    }
    add_path_to_error(context, file->path);
    return failed(context) ? (Bytes){0} : bytes_of(data, (size_t)size);
}

const PackedFile *find_mod_file(const PackedMod *mod, const char *path) {
    const PackedFile *alike = NULL;
    for (EACH(const PackedFile, file, mod->files)) {
        if (strings_equal(file->path, path)) {
            return file;
        }
        if (strings_alike(file->path, path)) {
            alike = file;
        }
    }
    return alike;
}
