// Reads ISO 9660 images, by their Joliet names if they have them.
//
// Volume descriptors follow the first 16 sectors, and each leads to a root directory. A directory
// is a run of records, none of which crosses the end of a sector.
#include "patcher/media/container.h"

enum { SECTOR = 2048, FIRST_DESCRIPTOR = 16, MOST_DESCRIPTORS = 64 };
enum { TYPE_PRIMARY = 1, TYPE_SUPPLEMENTARY = 2, TYPE_END = 255 };
enum { AT_ESCAPES = 88, AT_BLOCK_SIZE = 128, AT_ROOT = 156 };
enum {
    RECORD_AT_SKIPPED = 1, // Blocks of attributes before the contents.
    RECORD_AT_BLOCK = 2,
    RECORD_AT_SIZE = 10,
    RECORD_AT_FLAGS = 25,
    RECORD_AT_NAME_SIZE = 32,
    RECORD_AT_NAME = 33,
    IS_DIRECTORY = 2,
    GOES_ON = 0x80, // In the next record, as a file of over 4 GB must.
};

typedef struct {
    Container *container;
    const char *path;
    uint64_t offset;
    uint64_t size;
    int depth;
} Item;

typedef LIST(Item) Items;

typedef struct {
    Container *container;
    bool is_joliet;
    uint32_t block_size;
    Items directories;
    Items files;       // Only those that are wanted.
    bool is_continued; // Whether the last of those goes on.
} Disc;

static Item item_of(const Disc *disc, Bytes record) {
    uint64_t block =
        (uint64_t)bytes_u32(record, RECORD_AT_BLOCK) + bytes_u8(record, RECORD_AT_SKIPPED);
    return (Item){
        .container = disc->container,
        .path = "",
        .offset = block * disc->block_size,
        .size = bytes_u32(record, RECORD_AT_SIZE),
        .depth = 0,
    };
}

// A name ends in ";" and a version, and one without an extension in a dot before that.
static void put_name(Text *text, const Disc *disc, Bytes stored) {
    if (disc->is_joliet) {
        text_put_utf16(text, stored, true);
    }
    for (size_t i = 0; !disc->is_joliet && i < stored.size; i++) {
        text_put_character(text, stored.data[i]);
    }
    size_t size = 0;
    while (size < text->size && text->data[size] != ';') {
        size++;
    }
    if (size && text->data[size - 1] == '.') {
        size--;
    }
    text->data[size] = '\0';
}

static void add_file(Disc *disc, Item item, bool goes_on) {
    Item *last = disc->is_continued ? &disc->files.items[disc->files.count - 1] : NULL;
    if (last && last->offset + last->size == item.offset) {
        last->size += item.size;
    } else if (!APPEND(disc->container->context, disc->files, item)) {
        return;
    }
    disc->is_continued = goes_on;
}

static void take_record(Disc *disc, Item parent, Bytes record) {
    Context *context = disc->container->context;
    Bytes stored = bytes_slice(record, RECORD_AT_NAME, bytes_u8(record, RECORD_AT_NAME_SIZE));
    bool is_directory = bytes_u8(record, RECORD_AT_FLAGS) & IS_DIRECTORY;
    // The names 0 and 1 are the directory itself and its parent.
    if (stored.size <= 1 && bytes_u8(stored, 0) <= 1) {
        return;
    }
    char name[512];
    Text text = text_in(name, sizeof name);
    put_name(&text, disc, stored);
    bool is_wanted = is_directory ? parent.depth < MOST_FOLDER_DEPTH
                                  : disc->container->wants(disc->container, name);
    if (is_wanted) {
        Item item = item_of(disc, record);
        item.path = format_string(context, "%s%s%s", parent.path, name, is_directory ? "/" : "");
        item.depth = parent.depth + 1;
        if (is_directory) {
            APPEND(context, disc->directories, item);
        } else {
            add_file(disc, item, bytes_u8(record, RECORD_AT_FLAGS) & GOES_ON);
        }
    }
}

static bool read_directory(Disc *disc, Item directory) {
    Container *container = disc->container;
    for (uint64_t at = 0; at < directory.size; at += SECTOR) {
        uint8_t sector[SECTOR];
        Bytes rest = bytes_limit(bytes_of(sector, SECTOR), directory.size - at);
        if (!extent_copy(container->context, container->extent, directory.offset + at, sector,
                         rest.size)) {
            return false;
        }
        uint64_t count = 0;
        for (; bytes_u8(rest, 0); rest = bytes_from(rest, rest.data[0]), count++) {
            take_record(disc, directory, bytes_limit(rest, rest.data[0]));
        }
        // An empty sector counts too, or a forged directory could be read without end.
        if (!container->announce(container, count ? count : 1, 0)) {
            return false;
        }
    }
    return true;
}

static bool find_root(Disc *disc) {
    Container *container = disc->container;
    Item root = {0};
    for (uint64_t i = 0; i < MOST_DESCRIPTORS && !disc->is_joliet; i++) {
        Bytes descriptor = extent_read(container->context, container->extent,
                                       (FIRST_DESCRIPTOR + i) * SECTOR, SECTOR);
        uint8_t type = bytes_u8(descriptor, 0);
        if (!descriptor.size || type == TYPE_END) {
            break;
        }
        disc->is_joliet =
            type == TYPE_SUPPLEMENTARY &&
            bytes_start_with(bytes_from(descriptor, AT_ESCAPES), bytes_of_string("%/"));
        if (type == TYPE_PRIMARY || disc->is_joliet) {
            disc->block_size = bytes_u16(descriptor, AT_BLOCK_SIZE);
            root = item_of(disc, bytes_from(descriptor, AT_ROOT));
        }
    }
    if (!root.size) {
        return fail_damaged(container->context, "its header makes no sense");
    }
    return APPEND(container->context, disc->directories, root);
}

static bool open_file(void *self, Extent *contents) {
    const Item *file = self;
    return extent_slice(file->container->context, file->container->extent, file->offset, file->size,
                        contents);
}

static bool lies_earlier(const void *a, const void *b) {
    return ((const Item *)a)->offset < ((const Item *)b)->offset;
}

// UDF announces itself by a descriptor that follows those of ISO 9660.
static bool has_udf(const Container *container) {
    Bytes signature = bytes_of_string("NSR0");
    for (uint64_t i = FIRST_DESCRIPTOR;
         i < FIRST_DESCRIPTOR + MOST_DESCRIPTORS && (i + 1) * SECTOR <= container->extent.size;
         i++) {
        Bytes found =
            extent_read(container->context, container->extent, i * SECTOR + 1, signature.size);
        if (bytes_equal(found, signature)) {
            return true;
        }
    }
    return false;
}

// A disc with several systems on it stores a file once, and lists it in the folders of each.
static bool visit_files(const Disc *disc) {
    Container *container = disc->container;
    const Item *last = NULL;
    for (EACH(Item, file, disc->files)) {
        if (!file->size || (last && last->offset == file->offset && last->size == file->size)) {
            continue;
        }
        if (last && file->offset < last->offset + last->size) {
            return fail_overlapping(container->context);
        }
        if (!container->visit(container,
                              (Entry){.name = file->path, .open = open_file, .self = file})) {
            return false;
        }
        last = file;
    }
    return true;
}

bool read_disc(Container *container) {
    Disc disc = {.container = container};
    if (!find_root(&disc)) {
        return false;
    }
    // Reading a directory adds those within it to the list.
    for (size_t i = 0; i < disc.directories.count; i++) {
        if (!read_directory(&disc, disc.directories.items[i])) {
            return false;
        }
    }
    if (!disc.files.count && has_udf(container)) {
        return fail(container->context, STATUS_UNSUPPORTED,
                    "It is a UDF disc image. Only its ISO 9660 part can be read here, and that has "
                    "no game. " OPEN_AS_DRIVE);
    }
    // In this order a packed image is unpacked once, and a drive's head moves one way.
    return SORT(container->context, disc.files, lies_earlier) && visit_files(&disc);
}
