// Matches a file against the build tables.
#include "patcher/identify/identify.h"

#include "patcher/identify/code_hash.h"
#include "patcher/identify/refuse.h"
#include "pe/debug.h"

const char *section_label(Context *context, const PeSection *section) {
    char label[64] = "?";
    const char *name = pe_section_name(section);
    for (size_t i = 0; name[i] && i + 1 < sizeof label; i++) {
        char c = name[i];
        label[i] = (char)(c > ' ' && c <= '~' && c != '"' && c != '#' ? c : '?');
    }
    return format_string(context, "%s", label);
}

static bool has_layout(Context *context, const PeImage *image, const Build *build) {
    bool same = image->machine == build->machine && image->base == build->base &&
                image->base + image->entry == build->entry &&
                image->section_count == build->sections.count;
    for (size_t i = 0; same && i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        const SectionLayout *layout = &build->sections.items[i];
        same = strings_equal(section_label(context, section), layout->name) &&
               section->flags == layout->flags &&
               holds_only_resources(image, section) == layout->holds_resources &&
               (layout->holds_resources || section->size == layout->size);
    }
    return same;
}

static const char *find_edition(const Build *build, Digest sha256) {
    for (EACH(const Edition, edition, build->editions)) {
        if (digests_equal(edition->sha256, sha256)) {
            return edition->name;
        }
    }
    return NULL;
}

static bool lacks_debug_data(const PeImage *image) {
    PeDebugEntry entry;
    bool cut_off = false;
    for (size_t i = 0; pe_debug_entry(image, i, &entry); i++) {
        cut_off |= entry.cut_off;
    }
    return cut_off;
}

static void accept(Context *context, Identity *identity, const Build *build) {
    const char *edition = find_edition(build, identity->sha256);
    if (!edition && lacks_debug_data(&identity->image)) {
        identity->verdict = PE_TRUNCATED;
        return;
    }
    identity->state = STATE_ORIGINAL;
    identity->build = build;
    identity->label = (Label){.game = build->game, .build = build->name, .edition = edition};
    read_places(context, build, &identity->places);
    for (EACH(const Symbol, symbol, identity->places.symbols)) {
        if (symbol->kind == SYMBOL_GLOBAL) {
            APPEND(context, identity->label.globals, (Global){symbol->name, symbol->value});
        }
    }
}

// A file with the SHA-256 of one of our own editions needs no second hash. The tests check that
// those editions have their build's code.
static const Build *find_listed_build(const Catalog *catalog, Digest sha256) {
    for (EACH(const Build, build, catalog->builds)) {
        if (build->source.is_built_in && find_edition(build, sha256)) {
            return build;
        }
    }
    return NULL;
}

// Sets `code` unless the file is a listed edition.
static void match_builds(Context *context, const Catalog *catalog, Identity *identity,
                         Digest *code) {
    const PeImage *image = &identity->image;
    const Build *listed = find_listed_build(catalog, identity->sha256);
    if (listed) {
        accept(context, identity, listed);
        return;
    }
    if (!code_hash(context, image, code) || image->directories[PE_CERTIFICATE].rva) {
        return;
    }
    for (EACH(const Build, build, catalog->builds)) {
        if (digests_equal(*code, build->code) && has_layout(context, image, build)) {
            accept(context, identity, build);
        } else if (find_edition(build, identity->sha256)) {
            fail_at(context, build->place,
                    "the file is an edition of this build, but has another layout or code hash. "
                    "Copy its lines afresh from the file's build table");
        }
    }
}

bool identify(Context *context, const Catalog *catalog, Bytes file, Identity *identity) {
    static const State states[] = {
        [RECORD_NONE] = STATE_UNSUPPORTED,
        [RECORD_INTACT] = STATE_PATCHED,
        [RECORD_DAMAGED] = STATE_DAMAGED,
        [RECORD_NEWER] = STATE_UNSUPPORTED,
    };
    Record record;
    if (!record_read(context, file, &record)) {
        return false;
    }
    *identity = (Identity){
        .state = states[record.state],
        .sha256 = sha256(file),
        .label = record.label,
        .problem = record.problem,
        .original = record.original,
        .has_record = record.state != RECORD_NONE,
    };
    identity->verdict = pe_parse(&identity->image, file);
    if (identity->has_record) {
        return true;
    }
    Digest code = {0};
    if (identity->verdict == PE_VALID) {
        match_builds(context, catalog, identity, &code);
    }
    if (!identity->build) {
        Explanation why =
            explain_refusal(context, catalog, &identity->image, identity->verdict, code);
        identity->problem = why.problem;
        identity->similar_game = why.game;
        identity->companion = why.companion;
        identity->is_modified = why.is_modified;
    }
    return !failed(context);
}
