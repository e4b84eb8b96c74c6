// Recognises the files that people bring by mistake. Nothing here lets a file be patched.
#include "patcher/identify/refuse.h"

#include "pe/version.h"

#define UNPACK "Unpack it, and patch the program that is inside."

// Install media replace the last letter of a name with "_", but some leave it.
static const char *expanded_name(Context *context, const char *name) {
    Bytes stem = bytes_of_string(name);
    bool marked = string_ends_like(name, ".ex_");
    stem.size -= marked || string_ends_like(name, ".exe") ? 4 : 0;
    return join_bytes(context, stem, bytes_of_string(marked ? ".exe" : "_expanded.exe"));
}

static const char *explain_install_medium(Context *context, const char *name, Bytes file) {
    const char *out = expanded_name(context, name);
    if (bytes_start_with(file, bytes_of_string("MSCF"))) {
        return format_string(
            context,
            "It is a compressed cabinet from an install disc. Unpack it first, on Windows with "
            "'expand \"%s\" \"%s\"' or elsewhere with 'cabextract \"%s\"'.",
            name, out, name);
    }
    if (bytes_start_with(file, bytes_of_string("SZDD")) ||
        bytes_start_with(file, bytes_of_string("KWAJ"))) {
        return format_string(
            context,
            "It is a compressed file from an install disc. Unpack it first, on Windows with "
            "'expand \"%s\" \"%s\"' or elsewhere with 'msexpand < \"%s\" > \"%s\"'.",
            name, out, name, out);
    }
    return NULL;
}

static const char *explain_other_format(Context *context, const char *name, Bytes file) {
    static const struct {
        const char *magic;
        size_t size;
        const char *text;
    } formats[] = {
        {"PK\3\4", 4, "It is a zip archive. " UNPACK},
        {"PK\5\6", 4, "It is a zip archive. " UNPACK},
        {"7z\xbc\xaf", 4, "It is a 7-Zip archive. " UNPACK},
        {"Rar!", 4, "It is a RAR archive. " UNPACK},
        {"\x1f\x8b", 2, "It is a gzip archive. " UNPACK},
        {"L\0\0\0\1\x14\2\0", 8,
         "It is a shortcut. Patch the program that it points to: see Target in its Properties."},
    };
    if (file.size == 0) {
        return "It is empty. Copy the game again.";
    }
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (bytes_start_with(file, bytes_of(formats[i].magic, formats[i].size))) {
            return formats[i].text;
        }
    }
    const char *medium = explain_install_medium(context, name, file);
    return medium ? medium : "It is not a Windows program. Give the game's own .exe file.";
}

// A packer leaves a section that is executable and writable but empty, and unpacks into it.
static bool is_packed(const PeImage *image) {
    const uint32_t both = PE_SECTION_EXECUTE | PE_SECTION_WRITE;
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        if (string_holds_like(section->name, "UPX") || string_holds_like(section->name, "aspack") ||
            ((section->flags & both) == both && !section->raw_size)) {
            return true;
        }
    }
    return false;
}

static bool is_named(const PeVersion *version, const char *program) {
    return strings_alike(version->internal_name, program) ||
           strings_alike(version->original_name, program);
}

static const Refusal *find_refusal(const Catalog *catalog, const PeVersion *version) {
    for (EACH(const Game, game, catalog->games)) {
        for (EACH(const Refusal, refusal, game->refusals)) {
            if (is_named(version, refusal->program) &&
                bytes_start_with(bytes_of_string(version->number),
                                 bytes_of_string(refusal->version))) {
                return refusal;
            }
        }
    }
    return NULL;
}

static const Game *find_named_game(const Catalog *catalog, const PeVersion *version) {
    for (EACH(const Game, game, catalog->games)) {
        for (size_t i = 0; i < game->programs.count; i++) {
            if (is_named(version, game->programs.items[i])) {
                return game;
            }
        }
    }
    return NULL;
}

// A mod keeps the version resource, or else at least the entry point and the size of the code.
static const Build *find_modified_build(const Catalog *catalog, const PeImage *image,
                                        const PeVersion *version, const Game *named) {
    for (EACH(const Build, build, catalog->builds)) {
        bool claims = named && strings_equal(named->name, build->game) &&
                      strings_equal(version->number, build->version);
        bool resembles = image->base + image->entry == build->entry &&
                         image->sections[0].size == build->sections.items[0].size;
        if (image->machine == build->machine && (claims || resembles)) {
            return build;
        }
    }
    return NULL;
}

static const char *explain_unknown(Context *context, const PeImage *image,
                                   const PeVersion *version) {
    const char *title = version->description[0] ? version->description : version->internal_name;
    return format_string(context, "It is some other %s%s%s%s%s%s.",
                         image->flags & PE_FILE_DLL ? "file, a DLL" : "program",
                         title[0] ? ": \"" : "", title, title[0] ? "\"" : "",
                         version->number[0] ? ", version " : "", version->number);
}

static const char *explain_program(Context *context, const Catalog *catalog, const PeImage *image) {
    PeVersion version;
    pe_read_version(image, &version);
    const Refusal *refusal = find_refusal(catalog, &version);
    if (refusal) {
        return format_string(context, "It is %s.", refusal->text);
    }
    if (image->directories[PE_CERTIFICATE].rva) {
        return "It is signed, and patching would break its certificate. Use an unsigned copy.";
    }
    if (is_packed(image)) {
        return "It is packed, so its code cannot be checked. Use an unpacked original.";
    }
    const Game *game = find_named_game(catalog, &version);
    const Build *build = find_modified_build(catalog, image, &version, game);
    if (build) {
        return format_string(
            context,
            "It is a modified copy of %s, build %s (%s): its code or data is not the original's. "
            "Use an untouched copy.",
            find_game(catalog, build->game)->title, build->name, build->description);
    }
    return game ? format_string(context, "It is a build of %s that has no table: version %s.",
                                game->title, version.number)
                : explain_unknown(context, image, &version);
}

const char *explain_refusal(Context *context, const Catalog *catalog, const char *name,
                            const PeImage *image, PeVerdict verdict) {
    if (verdict == PE_NOT_A_PROGRAM) {
        return explain_other_format(context, name, image->file);
    }
    if (verdict == PE_16_BIT || verdict == PE_DOS) {
        return format_string(context,
                             "It is a 16-bit program for %s. Use the 32-bit game of Windows NT, "
                             "2000 or XP.",
                             verdict == PE_DOS ? "DOS" : "Windows 3.x, 95, 98 or Me");
    }
    if (verdict == PE_TRUNCATED) {
        return "It is truncated: its headers describe more than the file holds. Copy it again.";
    }
    if (image->machine != PE_MACHINE_X86 && image->machine != PE_MACHINE_X64) {
        const char *machine = pe_machine_name(image->machine);
        return format_string(
            context, "It is a program for another processor (%s). Use the game for x86 or x64.",
            machine ? machine : format_string(context, "type 0x%04x", image->machine));
    }
    return verdict == PE_MALFORMED
               ? "It is a Windows program with malformed headers. Use an undamaged copy."
               : explain_program(context, catalog, image);
}
