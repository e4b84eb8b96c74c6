// Makes a site and a `write` line of each run of changed bytes.
#include "patcher/author/diff_bytes.h"

#include "patcher/author/touched.h"
#include "patcher/identify/code_hash.h"
#include "pe/relocations.h"

// A run goes on over so few bytes that are the same, and a line holds about so many.
enum { LONGEST_GAP = 2, LINE_BYTES = 20, MOST_EDITS = 10000 };

static bool is_compared(const PeImage *image, const PeSection *section) {
    return !holds_only_resources(image, section) &&
           section->rva != image->directories[PE_RELOCATIONS].rva;
}

bool is_mostly_the_same(const Draft *draft) {
    const PeImage *image = &draft->original->image;
    size_t used = 0;
    size_t kept = 0;
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        Bytes before = is_compared(image, section) ? pe_bytes_at(image, section->rva) : (Bytes){0};
        Bytes after = pe_bytes_at(&draft->changed, section->rva);
        for (size_t at = 0; at < before.size; at++) {
            used += before.data[at] != 0;
            kept += before.data[at] && before.data[at] == bytes_u8(after, at);
        }
    }
    return 2 * kept >= used;
}

typedef struct {
    Draft *draft;
    PeRelocations relocations;
    const PeSection *section;
    Bytes before;
    Bytes after; // As long, and the same where editions differ.
} Comparison;

static const Cave *find_cave(const Draft *draft, uint64_t address) {
    for (EACH(const Cave, cave, draft->original->places.caves)) {
        if (address - cave->address < cave->size) {
            return cave;
        }
    }
    return NULL;
}

static void note_addresses(Draft *draft, Bytes bytes) {
    const PeImage *image = &draft->original->image;
    for (size_t at = 0; at < bytes.size; at++) {
        uint64_t address = bytes_number(bytes, at, image->pointer_size);
        const Cave *cave = find_cave(draft, address);
        const char *note = NULL;
        if (cave && !cave->is_code) {
            note = "An edit seems to keep a variable in free memory that other patches use too, so "
                   "apply this patch alone.";
        } else if (address - image->base < image->image_size &&
                   image->loader_flags & PE_LOADER_MOVES_IMAGE) {
            note = "An edit seems to hold an address, which will be wrong where Windows moves this "
                   "program.";
        }
        if (note && !strings_hold(draft->notes, note)) {
            APPEND(draft->context, draft->notes, note);
        }
    }
}

static void put_edit(const Comparison *comparison, size_t start, size_t end) {
    Draft *draft = comparison->draft;
    Context *context = draft->context;
    const Identity *original = draft->original;
    uint32_t rva = comparison->section->rva + (uint32_t)start;
    unsigned long long address = original->image.base + rva;
    Bytes before = bytes_slice(comparison->before, start, end - start);
    Bytes after = bytes_slice(comparison->after, start, end - start);
    const char *role = comparison->section->flags & PE_SECTION_EXECUTE ? "code" : "data";
    bool is_unused = start >= comparison->section->size || find_cave(draft, address);
    const char *name = format_string(context, "%s_%llx", is_unused ? "cave" : role, address);
    const char *heading = format_string(context, "on %s site %s bytes 0x%08llx",
                                        original->build->name, name, address);
    // The new bytes stand below the old.
    int width = *heading ? (int)(bytes_of_string(heading).size - sizeof "write") : 0;
    Strings names = touched_names(context, original, rva, before);
    if (names.count) {
        draft_put(draft, format_string(context, "\n# Touches %s.", list_strings(context, names)));
    }
    draft_put(draft,
              format_string(context, "\n%s %s\nwrite %-*s %s\n", heading,
                            hex_words(context, before), width, name, hex_words(context, after)));
    // An edit may change only part of an address, so three bytes on either side are looked at too.
    size_t from = start > 3 ? start - 3 : 0;
    note_addresses(draft, bytes_limit(bytes_from(comparison->after, from), after.size + 6));
    draft->edits++;
    if (draft->edits > MOST_EDITS) {
        fail(context, STATUS_UNSUPPORTED,
             "the files differ in over 10,000 places. Make such a change a payload.");
    }
}

// The relocated address that the byte at `at` is part of, or else that byte. A site takes all of
// one.
static PeRange unit_at(const Comparison *comparison, size_t at) {
    uint32_t rva = comparison->section->rva + (uint32_t)at;
    size_t i = pe_first_relocation(comparison->relocations, rva);
    PeRange unit =
        i < comparison->relocations.count ? comparison->relocations.items[i] : (PeRange){0};
    unit.rva -= comparison->section->rva;
    bool holds = at - unit.rva < unit.size && bytes_has(comparison->before, unit.rva, unit.size);
    return holds ? unit : (PeRange){(uint32_t)at, 1};
}

// Gathers the changed bytes into runs, and writes each run once the next change is too far away.
static void put_edits(const Comparison *comparison) {
    size_t start = 0;
    size_t end = 0;
    bool is_in_run = false;
    for (size_t at = 0; at < comparison->before.size && !failed(comparison->draft->context); at++) {
        if (at < end || comparison->before.data[at] == comparison->after.data[at]) {
            continue;
        }
        PeRange unit = unit_at(comparison, at);
        if (is_in_run && (unit.rva > end + LONGEST_GAP || end - start >= LINE_BYTES)) {
            put_edit(comparison, start, end);
            is_in_run = false;
        }
        if (!is_in_run) {
            // Relocations may overlap, but a run must not reach back into the one before.
            start = unit.rva > end ? unit.rva : end;
            is_in_run = true;
        }
        end = unit.rva + unit.size;
    }
    if (is_in_run) {
        put_edit(comparison, start, end);
    }
}

static void compare_section(Comparison *comparison, Masks masks) {
    Draft *draft = comparison->draft;
    const PeImage *image = &draft->original->image;
    const PeSection *section = comparison->section;
    Bytes before = pe_bytes_at(image, section->rva);
    Bytes stored = pe_bytes_at(&draft->changed, section->rva);
    if (!bytes_are_zero(bytes_from(stored, before.size))) {
        LEAVE_OUT(draft, "What was added to the end of section %s.",
                  section_label(draft->context, section));
    }
    uint8_t *after = before.size ? allocate(draft->context, 1, before.size) : NULL;
    if (!after) {
        return;
    }
    store_bytes(after, bytes_limit(stored, before.size));
    for (EACH(const Bytes, view, masks)) {
        size_t at = pe_offset_of(image, *view) - section->offset;
        if (at < before.size) {
            store_bytes(after + at, bytes_limit(*view, before.size - at));
        }
    }
    comparison->before = before;
    comparison->after = bytes_of(after, before.size);
    put_edits(comparison);
}

bool diff_bytes(Draft *draft) {
    const PeImage *image = &draft->original->image;
    Comparison comparison = {.draft = draft};
    Masks masks = {0};
    find_masks(draft->context, image, &masks);
    pe_read_relocations(draft->context, image, &comparison.relocations);
    for (size_t i = 0; i < image->section_count && !failed(draft->context); i++) {
        comparison.section = &image->sections[i];
        if (is_compared(image, comparison.section)) {
            compare_section(&comparison, masks);
        }
    }
    return !failed(draft->context);
}
