// A line ">NAME" starts the edits of one module. Each is a line "RVA:OLD->NEW", in hex, for one
// byte.
#include "patcher/author/edit_list.h"
#include "patcher/tables/values.h"

typedef struct {
    uint64_t rva;
    uint8_t before;
    uint8_t after;
    Place place;
} Edit;

typedef struct {
    const char *name;
    LIST(Edit) edits;
} Module;

typedef LIST(Module) Modules;

static bool take_hex(Bytes *rest, size_t most_digits, uint64_t *value) {
    size_t count = 0;
    for (*value = 0; count < most_digits && digit_value(bytes_u8(*rest, count)) < 16; count++) {
        *value = *value << 4 | digit_value(bytes_u8(*rest, count));
    }
    *rest = bytes_from(*rest, count);
    return count;
}

static bool take_mark(Bytes *rest, const char *mark) {
    bool is_there = bytes_start_with(*rest, bytes_of_string(mark));
    *rest = bytes_from(*rest, bytes_of_string(mark).size);
    return is_there;
}

static void read_line(Lexer *lexer, Modules *modules) {
    Context *context = lexer->context;
    Bytes rest = bytes_of_string(take_text(lexer, "an edit"));
    uint64_t rva;
    uint64_t before;
    uint64_t after;
    if (bytes_u8(rest, 0) == '>') {
        Module module = {.name = copy_string(context, bytes_from(rest, 1))};
        APPEND(context, *modules, module);
    } else if (modules->count && take_hex(&rest, 16, &rva) && take_mark(&rest, ":") &&
               take_hex(&rest, 2, &before) && take_mark(&rest, "->") &&
               take_hex(&rest, 2, &after) && !rest.size) {
        APPEND(context, modules->items[modules->count - 1].edits,
               (Edit){.rva = rva,
                      .before = (uint8_t)before,
                      .after = (uint8_t)after,
                      .place = lexer->place});
    } else {
        fail_at(
            context, lexer->place,
            "expected an edited program, or x64dbg's list of patches: a line such as >game.exe, "
            "and then lines such as 00003830:FF->90");
    }
}

// The first edit that is not of this program, or NULL. Where the file holds nothing, the debugger
// saw what the running game had put there.
static const Edit *find_mismatch(const PeImage *image, const Module *module) {
    for (EACH(const Edit, edit, module->edits)) {
        Bytes old = pe_bytes_at(image, edit->rva);
        if (edit->rva >= image->image_size || (old.size && old.data[0] != edit->before)) {
            return edit;
        }
    }
    return NULL;
}

// A copy of the game may have any name, so it is known by its bytes.
static const Module *choose_module(Draft *draft, const PeImage *image, Modules modules) {
    const Module *chosen = NULL;
    const Edit *mismatch = NULL;
    for (EACH(const Module, module, modules)) {
        const Edit *found = find_mismatch(image, module);
        bool is_program = modules.count == 1 || !string_ends_like(module->name, ".dll");
        if (!chosen && !found && is_program) {
            chosen = module;
        } else {
            LEAVE_OUT(draft, "The edits to %s, which is another module.", module->name);
            if (is_program && !mismatch) {
                mismatch = found;
            }
        }
    }
    if (!chosen && mismatch) {
        fail_at(
            draft->context, mismatch->place,
            "the original has another byte at this address. Give the same file that you debugged");
    }
    return chosen;
}

Bytes carry_out_edit_list(Draft *draft, const PeImage *image, Source list) {
    Modules modules = {0};
    Lexer lexer;
    for (lexer_open(&lexer, draft->context, list); lexer_next_line(&lexer);) {
        read_line(&lexer, &modules);
    }
    const Module *module = choose_module(draft, image, modules);
    uint8_t *copy = allocate_raw(draft->context, image->file.size);
    if (!copy) {
        return (Bytes){0};
    }
    store_bytes(copy, image->file);
    for (size_t i = 0; module && i < module->edits.count; i++) {
        const Edit *edit = &module->edits.items[i];
        Bytes place = pe_bytes_at(image, edit->rva);
        if (place.size && pe_section_at(image, edit->rva)) {
            copy[pe_offset_of(image, place)] = edit->after;
        } else {
            LEAVE_OUT(
                draft,
                "The edit at 0x%08llx, which is in the headers or in memory that starts as zero.",
                (unsigned long long)image->base + edit->rva);
        }
    }
    return bytes_of(copy, image->file.size);
}
