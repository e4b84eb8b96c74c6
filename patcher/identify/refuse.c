// Recognises the files that people bring by mistake. Nothing here lets a file be patched.
#include "patcher/identify/refuse.h"

#include "patcher/media/formats.h"
#include "pe/version.h"

static const char *explain_other_format(Context *context, Bytes file) {
    const Format *format = find_format(file);
    if (format) {
        return format_string(context, "It is %s. Take the program out of it first.", format->name);
    }
    return explain_other_file(file);
}

// An installer is a small program with an archive after it, or at least says what it is.
static const char *explain_installer(Context *context, const PeImage *image,
                                     const PeVersion *version) {
    Bytes overlay = bytes_from(image->file, pe_overlay_at(image));
    const Format *format = find_format(overlay);
    if (format && !format->read) {
        return format_string(context,
                             "It is a self-extractor that holds %s. Unpack it with 7-Zip, "
                             "and use the files that it gives.",
                             format->name);
    }
    static const char *const starts[] = {"zlb\x1a", "Inno Setup", ";!@Install@!"};
    bool is_installer = bytes_start_with(bytes_from(overlay, 8), bytes_of_string("NullsoftInst")) ||
                        string_holds_like(version->description, "setup") ||
                        string_holds_like(version->description, "install");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        is_installer |= bytes_start_with(overlay, bytes_of_string(starts[i]));
    }
    if (!is_installer || image->flags & PE_FILE_DLL) {
        return NULL;
    }
    return "It is an installer. Unpack it with a program such as 7-Zip, or run it if you trust it, "
           "and use the files that it gives.";
}

static const char *what_to_get(const Game *game) {
    return game->instead ? game->instead : "Use one of the supported versions.";
}

// A packer leaves a section that is executable and writable but empty, and unpacks into it.
static bool is_packed(const PeImage *image) {
    const uint32_t both = PE_SECTION_EXECUTE | PE_SECTION_WRITE;
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        if (string_holds_like(pe_section_name(section), "UPX") ||
            string_holds_like(pe_section_name(section), "aspack") ||
            ((section->flags & both) == both && !section->raw_size)) {
            return true;
        }
    }
    return false;
}

// Some builds give their name with ".exe", and some without.
static bool is_name_of(const char *name, const char *program) {
    char storage[256];
    Text text = text_in(storage, sizeof storage);
    text_put(&text, program);
    text_put(&text, ".exe");
    return strings_alike(name, program) || strings_alike(name, storage);
}

static bool is_named(const PeVersion *version, const char *program) {
    return is_name_of(version->internal_name, program) ||
           is_name_of(version->original_name, program) || is_name_of(version->module_name, program);
}

static bool explain_refused_version(Context *context, const Catalog *catalog,
                                    const PeVersion *version, Explanation *why) {
    for (EACH(const Game, game, catalog->games)) {
        for (EACH(const Refusal, refusal, game->refusals)) {
            if (is_named(version, refusal->program) &&
                bytes_start_with(bytes_of_string(version->number),
                                 bytes_of_string(refusal->version))) {
                *why = (Explanation){.problem = format_string(context, "It is %s. %s",
                                                              refusal->text, what_to_get(game)),
                                     .game = game};
                return true;
            }
        }
    }
    return false;
}

static bool explain_companion(Context *context, const Catalog *catalog, const PeVersion *version,
                              Explanation *why) {
    for (EACH(const Game, game, catalog->games)) {
        for (EACH(const Companion, companion, game->companions)) {
            if (strings_alike(version->module_name, companion->dll)) {
                why->companion = companion;
                why->problem = format_string(context,
                                             "It is %s, which %s loads, and needs no patch. Give "
                                             "it together with that game.",
                                             companion->dll, game->title);
                return true;
            }
        }
    }
    return false;
}

static const Game *find_named_game(const Catalog *catalog, const PeVersion *version) {
    for (EACH(const Game, game, catalog->games)) {
        for (size_t i = 0; i < game->programs.count; i++) {
            if (is_named(version, game->programs.items[i])) {
                return game;
            }
        }
        for (EACH(const Companion, companion, game->companions)) {
            if (strings_alike(version->module_name, companion->dll)) {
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
    const char *kind = image->flags & PE_FILE_DLL ? "file, a DLL" : "program";
    const char *opening = title[0] ? ": \"" : "";
    const char *closing = title[0] ? "\"" : "";
    const char *before_number = version->number[0] ? ", version " : "";
    return format_string(context,
                         "It is some other %s%s%s%s%s%s. Give the game's own .exe file, or the "
                         "disc, folder or zip that has it.",
                         kind, opening, title, closing, before_number, version->number);
}

static Explanation explain_modified(Context *context, const Catalog *catalog, const Build *build,
                                    bool has_same_code) {
    const Game *game = find_game(catalog, build->game);
    const char *problem = format_string(
        context, "It is a modified copy of %s, build %s (%s): %s. Use an untouched copy.",
        game->title, build->name, build->description,
        has_same_code ? "only its headers differ, but they decide how it runs"
                      : "something in its code, data or headers has been changed");
    return (Explanation){
        .problem = problem,
        .game = game,
        .companion = NULL,
        .is_modified = true,
    };
}

static Explanation explain_program(Context *context, const Catalog *catalog, const PeImage *image,
                                   const PeVersion *version, Digest code) {
    Explanation why = {.game = find_named_game(catalog, version)};
    if (explain_companion(context, catalog, version, &why) ||
        explain_refused_version(context, catalog, version, &why)) {
        return why;
    }
    why.problem = why.game ? NULL : explain_installer(context, image, version);
    if (why.problem) {
        return why;
    }
    if (image->directories[PE_CERTIFICATE].rva) {
        why.problem =
            "It is signed, and patching would break its certificate. Use an unsigned copy.";
        return why;
    }
    if (is_packed(image)) {
        why.problem = "It is packed, so its code cannot be checked. Use an unpacked original.";
        return why;
    }
    for (EACH(const Build, build, catalog->builds)) {
        if (digests_equal(build->code, code)) {
            return explain_modified(context, catalog, build, true);
        }
    }
    const Build *build = find_modified_build(catalog, image, version, why.game);
    if (build) {
        return explain_modified(context, catalog, build, false);
    }
    if (why.game) {
        why.problem =
            format_string(context, "It is a build of %s that has no table: version %s. %s",
                          why.game->title, version->number, what_to_get(why.game));
    } else {
        why.problem = explain_unknown(context, image, version);
    }
    return why;
}

// NULL for a sound program of a processor that can be patched.
static const char *explain_kind(Context *context, const PeImage *image, PeVerdict verdict) {
    if (verdict == PE_NOT_A_PROGRAM) {
        return explain_other_format(context, image->file);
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
               : NULL;
}

Explanation explain_refusal(Context *context, const Catalog *catalog, const PeImage *image,
                            PeVerdict verdict, Digest code) {
    PeVersion version = {0};
    if (verdict == PE_VALID) {
        pe_read_version(image, &version);
    } else if (verdict == PE_16_BIT) {
        pe_read_16_bit_name(image->file, &version);
    }
    const char *problem = explain_kind(context, image, verdict);
    if (problem) {
        return (Explanation){.problem = problem, .game = find_named_game(catalog, &version)};
    }
    return explain_program(context, catalog, image, &version, code);
}
