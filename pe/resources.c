// The tree has three levels of folders: by type, by id and by language. A folder is a header and
// its entries, the named ones first, and Windows finds an entry by bisection. An entry is a number
// or the offset of a name, and the offset of a folder or a leaf. A leaf has the data's RVA.
#include "pe/resources.h"

#include "pe/base/buffer.h"

enum { BY_TYPE, BY_ID, BY_LANGUAGE };
enum { FOLDER_AT_NAMED = 12, FOLDER_AT_NUMBERED = 14, FOLDER_SIZE = 16, ENTRY_SIZE = 8 };
enum { LEAF_AT_SIZE = 4, LEAF_AT_CODE_PAGE = 8, LEAF_SIZE = 16, DATA_ALIGNMENT = 8 };
enum { MOST_ENTRIES = 0xffff, MOST_DATA = 256 << 20 };

// Marks a name, or a folder.
#define HIGH_BIT 0x80000000u

static int compare_keys(PeKey a, PeKey b) {
    if (!a.name.size && !b.name.size) {
        return (a.number > b.number) - (a.number < b.number);
    }
    // Names come before numbers.
    if (!a.name.size || !b.name.size) {
        return a.name.size ? -1 : 1;
    }
    for (size_t at = 0; at < a.name.size || at < b.name.size; at += 2) {
        if (bytes_u16(a.name, at) != bytes_u16(b.name, at)) {
            return bytes_u16(a.name, at) - bytes_u16(b.name, at);
        }
    }
    return 0;
}

bool pe_keys_equal(PeKey a, PeKey b) {
    return compare_keys(a, b) == 0;
}

bool pe_has_type(const PeResource *resource, uint32_t type) {
    return pe_keys_equal(resource->type, (PeKey){.number = type});
}

static PeKey key_at(const PeResource *resource, int level) {
    if (level == BY_LANGUAGE) {
        return (PeKey){.number = resource->language};
    }
    return level == BY_TYPE ? resource->type : resource->id;
}

static int compare_down_to(const PeResource *a, const PeResource *b, int last) {
    int order = 0;
    for (int level = BY_TYPE; !order && level <= last; level++) {
        order = compare_keys(key_at(a, level), key_at(b, level));
    }
    return order;
}

static bool stands_earlier(const void *a, const void *b) {
    return compare_down_to(a, b, BY_LANGUAGE) < 0;
}

typedef struct {
    Context *context;
    const PeImage *image;
    Bytes tree;
    size_t entries;
    uint64_t size; // Of all names and data, however much of them is shared.
    PeResources *resources;
} Reader;

static bool read_leaf(Reader *reader, uint32_t at, PeResource resource) {
    Bytes leaf = bytes_slice(reader->tree, at, LEAF_SIZE);
    uint32_t size = bytes_u32(leaf, LEAF_AT_SIZE);
    resource.code_page = bytes_u32(leaf, LEAF_AT_CODE_PAGE);
    resource.data = bytes_slice(pe_bytes_at(reader->image, bytes_u32(leaf, 0)), 0, size);
    reader->size += size + resource.type.name.size + resource.id.name.size;
    return leaf.size && resource.data.size == size && reader->size <= MOST_DATA &&
           APPEND(reader->context, *reader->resources, resource);
}

static bool read_folder(Reader *reader, uint32_t at, int level, PeResource resource) {
    Bytes folder = bytes_from(reader->tree, at);
    size_t count =
        (size_t)bytes_u16(folder, FOLDER_AT_NAMED) + bytes_u16(folder, FOLDER_AT_NUMBERED);
    reader->entries += count;
    bool is_valid =
        bytes_has(folder, FOLDER_SIZE, ENTRY_SIZE * count) && reader->entries <= MOST_ENTRIES;
    for (size_t i = 0; is_valid && i < count; i++) {
        PeKey key = {.number = bytes_u32(folder, FOLDER_SIZE + ENTRY_SIZE * i)};
        uint32_t next = bytes_u32(folder, FOLDER_SIZE + ENTRY_SIZE * i + 4);
        if (key.number & HIGH_BIT) {
            Bytes name = bytes_from(reader->tree, key.number - HIGH_BIT);
            key = (PeKey){.name = bytes_slice(name, 2, 2 * (uint64_t)bytes_u16(name, 0))};
        }
        if (level == BY_LANGUAGE) {
            resource.language = key.number;
            is_valid = read_leaf(reader, next, resource);
        } else if (level == BY_TYPE) {
            resource.type = key;
            is_valid = read_folder(reader, next - HIGH_BIT, BY_ID, resource);
        } else {
            resource.id = key;
            is_valid = read_folder(reader, next - HIGH_BIT, BY_LANGUAGE, resource);
        }
    }
    return is_valid;
}

bool pe_read_resources(Context *context, const PeImage *image, PeResources *resources) {
    uint32_t rva = image->directories[PE_RESOURCES].rva;
    Reader reader = {
        .context = context,
        .image = image,
        .tree = pe_bytes_at(image, rva),
        .resources = resources,
    };
    *resources = (PeResources){0};
    if (rva && !read_folder(&reader, 0, BY_TYPE, (PeResource){0})) {
        return fail(context, STATUS_UNSUPPORTED,
                    "the file's resources are malformed, or there are more than 65,535 of them. "
                    "Use an undamaged copy.");
    }
    return SORT(context, *resources, stands_earlier);
}

PeResource *pe_find_resource(PeResources resources, PeKey type, PeKey id) {
    PeResource wanted = {.type = type, .id = id};
    size_t low = 0;
    for (size_t high = resources.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (compare_down_to(&resources.items[middle], &wanted, BY_ID) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_there =
        low < resources.count && !compare_down_to(&resources.items[low], &wanted, BY_ID);
    return is_there ? &resources.items[low] : NULL;
}

uint32_t pe_language_of(PeResources resources) {
    static const uint32_t telling[] = {PE_TYPE_MENU, PE_TYPE_STRINGS, PE_TYPE_DIALOG,
                                       PE_TYPE_VERSION};
    for (size_t i = 0; i < COUNT_OF(telling); i++) {
        for (EACH(const PeResource, resource, resources)) {
            if (pe_has_type(resource, telling[i]) && resource->language) {
                return resource->language;
            }
        }
    }
    return 0;
}

// Folders and leaves come first, so that the names and the data can follow them.
typedef struct {
    Buffer out;
    PeResources all;
    size_t *leaves; // The offset of each resource's.
} Writer;

// The position after the last resource that shares the entry of the one at `first`.
static size_t end_of_entry(const Writer *writer, size_t first, int level) {
    size_t end = first + 1;
    while (end < writer->all.count &&
           !compare_down_to(&writer->all.items[first], &writer->all.items[end], level)) {
        end++;
    }
    return end;
}

static uint64_t put_key(Buffer *out, PeKey key) {
    size_t at = out->size;
    if (!key.name.size) {
        return key.number;
    }
    buffer_put_number(out, key.name.size / 2, 2);
    buffer_put(out, key.name);
    buffer_align(out, 4);
    return at | HIGH_BIT;
}

static void put_folder(Writer *writer, size_t first, size_t end, int level) {
    Buffer *out = &writer->out;
    size_t entry = out->size + FOLDER_SIZE;
    size_t named = 0;
    size_t numbered = 0;
    for (size_t i = first; i < end; i = end_of_entry(writer, i, level)) {
        if (key_at(&writer->all.items[i], level).name.size) {
            named++;
        } else {
            numbered++;
        }
    }
    buffer_put_zeros(out, FOLDER_AT_NAMED);
    buffer_put_number(out, named, 2);
    buffer_put_number(out, numbered, 2);
    buffer_put_zeros(out, ENTRY_SIZE * (named + numbered));
    for (size_t i = first; i < end; i = end_of_entry(writer, i, level), entry += ENTRY_SIZE) {
        buffer_set_number(out, entry, put_key(out, key_at(&writer->all.items[i], level)), 4);
        buffer_set_number(out, entry + 4, out->size | (level == BY_LANGUAGE ? 0 : HIGH_BIT), 4);
        if (level == BY_LANGUAGE) {
            writer->leaves[i] = out->size;
            buffer_put_zeros(out, LEAF_SIZE);
        } else {
            put_folder(writer, i, end_of_entry(writer, i, level), level + 1);
        }
    }
}

bool pe_write_resources(PeEdit *edit, PeResources resources) {
    Context *context = edit->context;
    Writer writer = {.out = {.context = context},
                     .all = resources,
                     .leaves = allocate(context, resources.count, sizeof(size_t))};
    Buffer *out = &writer.out;
    if (!SORT(context, resources, stands_earlier) || !writer.leaves) {
        return false;
    }
    put_folder(&writer, 0, resources.count, BY_TYPE);
    uint32_t rva = pe_edit_next_rva(edit, PE_AREA_TABLES, DATA_ALIGNMENT);
    for (size_t i = 0; i < resources.count; i++) {
        const PeResource *resource = &resources.items[i];
        if (writer.leaves[i]) {
            buffer_align(out, DATA_ALIGNMENT);
            buffer_set_number(out, writer.leaves[i], rva + out->size, 4);
            buffer_set_number(out, writer.leaves[i] + LEAF_AT_SIZE, resource->data.size, 4);
            buffer_set_number(out, writer.leaves[i] + LEAF_AT_CODE_PAGE, resource->code_page, 4);
            buffer_put(out, resource->data);
        }
    }
    edit->image.directories[PE_RESOURCES] = (PeRange){rva, (uint32_t)out->size};
    return pe_edit_reserve(edit, PE_AREA_TABLES, out->size, DATA_ALIGNMENT) &&
           pe_edit_write(edit, rva, buffer_bytes(out), NULL, "resources");
}
