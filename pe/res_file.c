// A .res file is a row of entries, each aligned to four bytes. An entry is the size of its data,
// the size of its header, its type, its id, some fixed fields, and then the data. The first entry
// is empty, and marks the format.
#include "pe/res_file.h"

#include "pe/base/buffer.h"
#include "pe/template.h"

enum { AT_HEADER_SIZE = 4, AT_TYPE = 8, NUMBER_FOLLOWS = 0xffff };
enum { FIXED_SIZE = 16, FIXED_AT_FLAGS = 4, FIXED_AT_LANGUAGE = 6, USUAL_FLAGS = 0x1030 };

static const uint8_t first_entry[32] = {0, 0, 0, 0, 32, 0, 0, 0, 255, 255, 0, 0, 255, 255};

typedef struct {
    uint32_t type;
    const char *name;
    bool (*is_valid)(Bytes bytes); // NULL if no game is harmed by a malformed one.
} Kind;

// NULL if the type does not belong in a .res file.
static const Kind *find_kind(PeKey type) {
    static const Kind kinds[] = {
        {PE_TYPE_MENU, "menu", pe_is_menu},
        {PE_TYPE_DIALOG, "dialog", pe_is_dialog},
        {PE_TYPE_ACCELERATORS, "table of accelerators", pe_is_accelerators},
        {PE_TYPE_VERSION, "version resource", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (pe_keys_equal(type, (PeKey){.number = kinds[i].type})) {
            return &kinds[i];
        }
    }
    return NULL;
}

bool pe_belongs_in_res_file(PeKey type) {
    return find_kind(type) != NULL;
}

// A key is a name with a terminator, or a mark and a number.
static PeKey take_key(Bytes header, uint64_t *at) {
    uint64_t start = *at;
    if (bytes_u16(header, start) == NUMBER_FOLLOWS) {
        *at += 4;
        return (PeKey){.number = bytes_u16(header, start + 2)};
    }
    uint64_t end = start;
    while (bytes_u16(header, end) != 0) {
        end += 2;
    }
    *at = end + 2;
    return (PeKey){.name = bytes_slice(header, start, end - start)};
}

// Takes an entry off the front of `rest`. False if it is cut short.
static bool take_entry(Bytes *rest, PeResource *entry) {
    uint64_t data_size = bytes_u32(*rest, 0);
    Bytes header = bytes_slice(*rest, 0, bytes_u32(*rest, AT_HEADER_SIZE));
    uint64_t at = AT_TYPE;
    entry->type = take_key(header, &at);
    entry->id = take_key(header, &at);
    entry->data = bytes_slice(*rest, header.size, data_size);
    *rest = bytes_from(*rest, align_up(header.size + data_size, 4));
    return bytes_has(header, at, FIXED_SIZE) && entry->data.size == data_size;
}

static const char *find_entry(Context *context, Bytes file, const Kind *kind, PeKey id,
                              Bytes *data) {
    size_t count = 0;
    bool has_id = false;
    for (Bytes rest = file; rest.size;) {
        PeResource entry = {0};
        if (!take_entry(&rest, &entry)) {
            return "this .res file is damaged or cut short. Compile or save it again";
        }
        if (pe_has_type(&entry, kind->type) && !has_id) {
            count++;
            has_id = pe_keys_equal(entry.id, id);
            *data = entry.data;
        }
    }
    if (has_id || count == 1) {
        return NULL;
    }
    return format_string(context,
                         "this .res file has no %s with the id of this line. Give it that id in "
                         "the script, and compile the script again",
                         kind->name);
}

// Visual Studio saves a script as UTF-16, with a byte-order mark.
static bool looks_like_text(Bytes file) {
    if (bytes_start_with(file, bytes_of_string("\xff\xfe"))) {
        return true;
    }
    for (size_t at = 0; at < file.size; at++) {
        if (file.data[at] < '\t') {
            return false;
        }
    }
    return file.size > 0;
}

const char *pe_resource_from_file(Context *context, Bytes file, PeKey type, PeKey id, Bytes *data) {
    const Kind *kind = find_kind(type);
    *data = file;
    if (kind && bytes_start_with(file, bytes_of(first_entry, sizeof first_entry))) {
        const char *problem = find_entry(context, file, kind, id, data);
        if (problem) {
            return problem;
        }
    }
    if (!kind || !kind->is_valid || kind->is_valid(*data)) {
        return NULL;
    }
    if (looks_like_text(file)) {
        return "this is a script, and the game needs it compiled. Run 'windres NAME.rc NAME.res' "
               "or Microsoft's rc, and name the .res file here";
    }
    return format_string(context,
                         "this is not a valid %s. Save it as a .res file from a resource editor, "
                         "or compile its script with 'windres NAME.rc NAME.res'",
                         kind->name);
}

static void put_key(Buffer *out, PeKey key) {
    if (key.name.size) {
        buffer_put(out, key.name);
        buffer_put_number(out, 0, 2);
    } else {
        buffer_put_number(out, NUMBER_FOLLOWS, 2);
        buffer_put_number(out, key.number, 2);
    }
}

Bytes pe_resource_to_res_file(Context *context, const PeResource *resource) {
    Buffer out = {.context = context};
    buffer_put(&out, bytes_of(first_entry, sizeof first_entry));
    size_t start = out.size;
    buffer_put_number(&out, resource->data.size, 4);
    buffer_put_zeros(&out, 4);
    put_key(&out, resource->type);
    put_key(&out, resource->id);
    buffer_align(&out, 4);
    size_t fixed = out.size;
    buffer_put_zeros(&out, FIXED_SIZE);
    buffer_set_number(&out, fixed + FIXED_AT_FLAGS, USUAL_FLAGS, 2);
    buffer_set_number(&out, fixed + FIXED_AT_LANGUAGE, resource->language, 2);
    buffer_set_number(&out, start + AT_HEADER_SIZE, out.size - start, 4);
    buffer_put(&out, resource->data);
    buffer_align(&out, 4);
    return buffer_bytes(&out);
}
