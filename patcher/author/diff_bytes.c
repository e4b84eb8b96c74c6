// Makes a site and a `write` line of each run of changed bytes.
#include "patcher/author/diff_bytes.h"

#include "patcher/author/touched.h"
#include "patcher/identify/code_hash.h"
#include "pe/debug.h"
#include "pe/imports.h"
#include "pe/relocations.h"

// An edit may leave a few bytes in its middle as they were, and is still one site. Four such bytes
// could be a field that differs between editions, except in a cave, where new code has many zeros.
enum { LONGEST_GAP = 3, LONGEST_GAP_IN_CAVE = 8, MOST_EDITS = 10000 };

static bool is_compared(const PeImage *image, const PeSection *section) {
    return !holds_only_resources(image, section) &&
           section->rva != image->directories[PE_RELOCATIONS].rva;
}

bool is_mostly_the_same(const PeImage *image, const PeImage *changed) {
    size_t used = 0;
    size_t kept = 0;
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        Bytes before = is_compared(image, section) ? pe_bytes_at(image, section->rva) : (Bytes){0};
        Bytes after = pe_bytes_at(changed, section->rva);
        for (size_t at = 0; at < before.size; at++) {
            used += before.data[at] != 0;
            kept += before.data[at] && before.data[at] == bytes_u8(after, at);
        }
    }
    return 2 * kept >= used;
}

typedef struct {
    Draft *draft;
    const Identity *original;
    const PeImage *changed;
    PeRelocations relocations;
    const PeSection *section;
    Bytes before;
    Bytes after; // As long as `before`, and equal to it in all that is not compared.
} Comparison;

static const Cave *find_cave(const Identity *original, uint64_t address) {
    for (EACH(const Cave, cave, original->places.caves)) {
        if (address - cave->address < cave->size) {
            return cave;
        }
    }
    return NULL;
}

static bool is_unused(const Comparison *comparison, size_t at) {
    uint64_t address = comparison->original->image.base + comparison->section->rva + at;
    return at >= comparison->section->size || find_cave(comparison->original, address);
}

static void note_addresses(Draft *draft, const Identity *original, Bytes bytes) {
    const PeImage *image = &original->image;
    for (size_t at = 0; at < bytes.size; at++) {
        uint64_t address = bytes_number(bytes, at, image->pointer_size);
        const Cave *cave = find_cave(original, address);
        const char *note = NULL;
        if (cave && !cave->is_code) {
            note = "An edit seems to keep a variable in free memory that other patches use too, so "
                   "apply this patch alone.";
        } else if (address - image->base < image->image_size &&
                   image->loader_flags & PE_LOADER_MOVES_IMAGE) {
            note = "An edit seems to hold an address, which will be wrong if Windows loads this "
                   "program at another base.";
        }
        if (note && !strings_hold(draft->notes, note)) {
            APPEND(draft->context, draft->notes, note);
        }
    }
}

static void put_edit(const Comparison *comparison, size_t start, size_t end) {
    Draft *draft = comparison->draft;
    Context *context = draft->context;
    const Identity *original = comparison->original;
    uint32_t rva = comparison->section->rva + (uint32_t)start;
    unsigned long long address = original->image.base + rva;
    Bytes before = bytes_slice(comparison->before, start, end - start);
    Bytes after = bytes_slice(comparison->after, start, end - start);
    const char *role = comparison->section->flags & PE_SECTION_EXECUTE ? "code" : "data";
    if (is_unused(comparison, start)) {
        role = "cave";
    }
    const char *name = format_string(context, "%s_%llx", role, address);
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
    note_addresses(draft, original,
                   bytes_limit(bytes_from(comparison->after, from), after.size + 6));
    draft->edits++;
    if (draft->edits > MOST_EDITS) {
        fail(context, STATUS_UNSUPPORTED,
             "the files differ in over 10,000 places. Write a change of that size as a payload.");
    }
}

// If the byte at `at` is part of a relocated address, a site must take that whole address. This
// gives the address's range within the section, or else the range of the one byte.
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
        bool is_in_cave = is_unused(comparison, end) && is_unused(comparison, at);
        if (is_in_run && unit.rva > end + (is_in_cave ? LONGEST_GAP_IN_CAVE : LONGEST_GAP)) {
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

// Undoes in `after` any edit to `part`, which is a part of the original file. True if it had one.
static bool ignore_edits(const Comparison *comparison, uint8_t *after, Bytes part) {
    size_t at = pe_offset_of(&comparison->original->image, part) - comparison->section->offset;
    if (!part.size || at >= comparison->before.size) {
        return false;
    }
    part = bytes_limit(part, comparison->before.size - at);
    bool was_edited = !bytes_equal(bytes_of(after + at, part.size), part);
    store_bytes(after + at, part);
    return was_edited;
}

// The patcher checks these parts of each file that it writes, and would refuse an edit to them.
static void ignore_checked_parts(const Comparison *comparison, uint8_t *after) {
    const PeImage *image = &comparison->original->image;
    Draft *draft = comparison->draft;
    bool has_debug_edit = ignore_edits(comparison, after, pe_directory_bytes(image, PE_DEBUG));
    PeDebugEntry entry;
    for (size_t i = 0; pe_debug_entry(image, i, &entry); i++) {
        has_debug_edit |= ignore_edits(comparison, after, entry.data);
    }
    if (has_debug_edit) {
        LEAVE_OUT(draft,
                  "The edits to the debug data, which only a debugger reads. If you put code "
                  "or data there, move it into a cave.");
    }
    PeDll dll;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        if (ignore_edits(comparison, after,
                         bytes_limit(pe_bytes_at(image, dll.rva), PE_DLL_SIZE))) {
            LEAVE_OUT(draft, "The edits to the import table. Use an 'import' line instead.");
        }
    }
    if (ignore_edits(comparison, after, pe_directory_bytes(image, PE_UNWIND))) {
        LEAVE_OUT(draft,
                  "The edits to the unwind table. A payload gets its entries there by itself.");
    }
}

static void compare_section(Comparison *comparison, Masks masks) {
    Draft *draft = comparison->draft;
    const PeSection *section = comparison->section;
    Bytes before = pe_bytes_at(&comparison->original->image, section->rva);
    Bytes stored = pe_bytes_at(comparison->changed, section->rva);
    if (!bytes_are_zero(bytes_from(stored, before.size))) {
        LEAVE_OUT(draft, "What was added to the end of section %s.",
                  section_label(draft->context, section));
    }
    uint8_t *after = before.size ? allocate(draft->context, 1, before.size) : NULL;
    if (!after) {
        return;
    }
    store_bytes(after, bytes_limit(stored, before.size));
    comparison->before = before;
    comparison->after = bytes_of(after, before.size);
    // These are the fields in which the editions of one build differ.
    for (EACH(const Bytes, field, masks)) {
        ignore_edits(comparison, after, *field);
    }
    ignore_checked_parts(comparison, after);
    put_edits(comparison);
}

bool diff_bytes(Draft *draft, const Identity *original, const PeImage *changed) {
    const PeImage *image = &original->image;
    Comparison comparison = {.draft = draft, .original = original, .changed = changed};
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
