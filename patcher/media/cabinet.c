// Reads Microsoft's cabinets.
//
// A header is followed by a list of folders and a list of files. A folder is one packed stream, in
// blocks that each unpack to at most 32 KB, and a file is a range of a folder's unpacked bytes.
#include "patcher/media/container.h"
#include "patcher/media/inflate.h"
#include "patcher/media/lzx.h"
#include "patcher/media/unpacker.h"

enum { AT_RESERVED = 4, AT_SIZE = 8, AT_VERSION = 24, ONLY_VERSION = 0x0103 };
enum { AT_FILES = 16, AT_FOLDER_COUNT = 26, AT_FILE_COUNT = 28, AT_FLAGS = 30, HEADER_SIZE = 36 };
enum { HAS_PREVIOUS = 1, HAS_NEXT = 2, HAS_RESERVES = 4, RESERVES_SIZE = 4 };
enum { FOLDER_AT_BLOCK_COUNT = 4, FOLDER_AT_METHOD = 6, FOLDER_AT_WINDOW = 7, FOLDER_SIZE = 8 };
enum { FILE_AT_OFFSET = 4, FILE_AT_FOLDER = 8, FILE_SIZE = 16, LONGEST_NAME = 257 };
enum { BLOCK_AT_PACKED = 4, BLOCK_AT_UNPACKED = 6, BLOCK_HEADER_SIZE = 8, MOST_RESERVE = 255 };
enum { METHOD_STORED, METHOD_MSZIP, METHOD_QUANTUM, METHOD_LZX };

typedef struct {
    const char *name;
    uint32_t size;
    uint32_t offset;
    uint16_t folder;
} File;

typedef struct {
    Container *container;
    uint64_t folders_at;
    size_t folder_count;
    size_t folder_reserve; // Extra bytes after each folder's fields, and after each block's.
    size_t block_reserve;
    LIST(File) files;
    uint64_t packed_size; // Of the blocks that have been read, in all folders together.
    bool is_stopped;
} Cabinet;

typedef struct {
    Unpacker unpacker;
    const Cabinet *cabinet;
    Bytes fields;
    uint64_t block_at;
    unsigned blocks_done;
    Inflater *inflater;
    Lzx *lzx;
    Extent contents;
    const File *file; // The one being visited.
    uint8_t block[BLOCK_HEADER_SIZE + MOST_RESERVE + LZX_MOST_PACKED];
} Folder;

// The XOR of all 32-bit words. A last short word has its bytes the other way round.
static uint32_t checksum(Bytes bytes) {
    uint32_t sum = 0;
    size_t at = 0;
    for (; at + 4 <= bytes.size; at += 4) {
        sum ^= load_u32(bytes.data + at);
    }
    for (; at < bytes.size; at++) {
        sum ^= (uint32_t)bytes.data[at] << 8 * (bytes.size - 1 - at);
    }
    return sum;
}

// A stored 0 means that there is none. Packers differ on whether the reserved bytes count.
static bool has_right_checksum(Bytes header, Bytes packed) {
    uint32_t stored = bytes_u32(header, 0);
    uint32_t rest = stored ^ checksum(packed);
    return !stored || rest == bytes_u32(header, BLOCK_AT_PACKED) ||
           rest == checksum(bytes_from(header, BLOCK_AT_PACKED));
}

static unsigned method_of(const Folder *folder) {
    return bytes_u8(folder->fields, FOLDER_AT_METHOD) & 15;
}

static Bytes unpack_block(Folder *folder, Bytes packed, size_t size) {
    if (method_of(folder) == METHOD_LZX) {
        return lzx_frame(folder->lzx, packed, size);
    }
    if (method_of(folder) == METHOD_STORED) {
        return packed;
    }
    Bytes signature = bytes_of_string("CK");
    inflater_start(folder->inflater, extent_of(bytes_from(packed, signature.size)),
                   folder->blocks_done > 1);
    return bytes_start_with(packed, signature) ? inflater_next(folder->inflater) : (Bytes){0};
}

static Bytes next_block(Unpacker *unpacker) {
    Folder *folder = (Folder *)unpacker;
    Context *context = unpacker->context;
    Extent cabinet = folder->cabinet->container->extent;
    Bytes header = bytes_of(folder->block, BLOCK_HEADER_SIZE + folder->cabinet->block_reserve);
    bool is_at_end = folder->blocks_done == bytes_u16(folder->fields, FOLDER_AT_BLOCK_COUNT);
    folder->blocks_done++;
    if (is_at_end || !extent_copy(context, cabinet, folder->block_at, folder->block, header.size)) {
        return (Bytes){0};
    }
    Bytes packed = bytes_of(folder->block + header.size, bytes_u16(header, BLOCK_AT_PACKED));
    size_t size = bytes_u16(header, BLOCK_AT_UNPACKED);
    if (!extent_copy(context, cabinet, folder->block_at + header.size, folder->block + header.size,
                     packed.size)) {
        return (Bytes){0};
    }
    folder->block_at += header.size + packed.size;
    if (!has_right_checksum(header, packed)) {
        fail_damaged(context, "a checksum is wrong");
        return (Bytes){0};
    }
    Bytes unpacked = size <= LZX_FRAME ? unpack_block(folder, packed, size) : (Bytes){0};
    if (unpacked.size != size) {
        fail_damaged(context, "its packed data makes no sense");
    }
    return unpacked;
}

static void restart_folder(Unpacker *unpacker) {
    Folder *folder = (Folder *)unpacker;
    folder->block_at = bytes_u32(folder->fields, 0);
    folder->blocks_done = 0;
    if (folder->lzx) {
        lzx_restart(folder->lzx);
    }
}

// NULL after an error.
static Folder *open_folder(const Cabinet *cabinet, size_t number) {
    Container *container = cabinet->container;
    Context *context = container->context;
    Folder *folder = allocate_raw(context, sizeof *folder);
    if (!folder) {
        return NULL;
    }
    uint64_t at = cabinet->folders_at + number * (FOLDER_SIZE + cabinet->folder_reserve);
    folder->unpacker = (Unpacker){
        .context = context,
        .allowance = container->allowance,
        .restart = restart_folder,
        .next = next_block,
    };
    folder->cabinet = cabinet;
    folder->fields = extent_read(context, container->extent, at, FOLDER_SIZE);
    folder->inflater = method_of(folder) == METHOD_MSZIP ? inflater_make(context, DEFLATE) : NULL;
    folder->lzx = NULL;
    if (method_of(folder) == METHOD_LZX) {
        folder->lzx = lzx_make(context, bytes_u8(folder->fields, FOLDER_AT_WINDOW) & 31);
    } else if (method_of(folder) > METHOD_LZX) {
        fail_damaged(context, "its header makes no sense");
    }
    folder->contents = unpacked_extent(
        &folder->unpacker, (uint64_t)LZX_FRAME * bytes_u16(folder->fields, FOLDER_AT_BLOCK_COUNT));
    return failed(context) ? NULL : folder;
}

static bool open_file(void *self, Extent *contents) {
    Folder *folder = self;
    Context *context = folder->unpacker.context;
    if (method_of(folder) == METHOD_QUANTUM) {
        return fail(context, STATUS_UNSUPPORTED, "It is packed with Quantum. " UNPACK_FIRST);
    }
    return extent_slice(context, folder->contents, folder->file->offset, folder->file->size,
                        contents);
}

// Some packers store a file once, and list it under several names.
static bool is_same_range(const File *a, const File *b) {
    return a->offset == b->offset && a->size == b->size;
}

// Visits the files of one folder, and returns the position of the first file after them.
static size_t visit_folder(Cabinet *cabinet, size_t first) {
    Container *container = cabinet->container;
    Mark mark = context_mark(container->context);
    const File *files = cabinet->files.items;
    Folder *folder = open_folder(cabinet, files[first].folder);
    size_t i = first;
    for (; i < cabinet->files.count && files[i].folder == files[first].folder; i++) {
        // After damage, the rest of a folder cannot be had.
        bool is_sound =
            folder && !failed(container->context) && folder->unpacker.position != UINT64_MAX;
        if (is_sound && !cabinet->is_stopped &&
            !(i > first && is_same_range(&files[i - 1], &files[i]))) {
            folder->file = &files[i];
            Entry entry = {.name = files[i].name, .open = open_file, .self = folder};
            cabinet->is_stopped = !container->visit(container, entry);
        }
    }
    if (folder) {
        cabinet->packed_size += folder->block_at - bytes_u32(folder->fields, 0);
    }
    if (cabinet->packed_size > container->extent.size) {
        fail_overlapping(container->context);
    }
    context_release(container->context, mark);
    return i;
}

static bool lies_earlier(const void *left, const void *right) {
    const File *a = left;
    const File *b = right;
    return a->folder != b->folder ? a->folder < b->folder : a->offset < b->offset;
}

static bool check_for_overlap(const Cabinet *cabinet) {
    const File *last = NULL;
    for (EACH(const File, file, cabinet->files)) {
        if (last && last->folder == file->folder && !is_same_range(last, file) &&
            file->offset < (uint64_t)last->offset + last->size) {
            return fail_overlapping(cabinet->container->context);
        }
        last = file;
    }
    return true;
}

static bool read_files(Cabinet *cabinet, uint64_t at, size_t count) {
    Container *container = cabinet->container;
    Context *context = container->context;
    uint64_t most = count * (FILE_SIZE + LONGEST_NAME);
    uint64_t left = at < container->extent.size ? container->extent.size - at : 0;
    Bytes list = extent_read(context, container->extent, at, (size_t)(most < left ? most : left));
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        File file = {
            .name = bytes_string(list, FILE_SIZE, LONGEST_NAME),
            .size = bytes_u32(list, 0),
            .offset = bytes_u32(list, FILE_AT_OFFSET),
            .folder = bytes_u16(list, FILE_AT_FOLDER),
        };
        if (!file.name || file.folder >= cabinet->folder_count) {
            return fail_damaged(context, "its list of files makes no sense");
        }
        if (file.size) {
            APPEND(context, cabinet->files, file);
        }
        total += file.size;
        list = bytes_from(list, FILE_SIZE + bytes_of_string(file.name).size + 1);
    }
    return container->announce(container, count, total) &&
           SORT(context, cabinet->files, lies_earlier) && check_for_overlap(cabinet);
}

bool starts_like_cabinet(Bytes bytes) {
    return bytes_start_with(bytes, bytes_of_string("MSCF")) && !bytes_u32(bytes, AT_RESERVED) &&
           bytes_u16(bytes, AT_VERSION) == ONLY_VERSION && bytes_u16(bytes, AT_FILE_COUNT) &&
           bytes_u32(bytes, AT_FILES) < bytes_u32(bytes, AT_SIZE);
}

bool read_cabinet(Container *container) {
    Context *context = container->context;
    Bytes header = extent_read(context, container->extent, 0, HEADER_SIZE);
    Cabinet cabinet = {.container = container,
                       .folders_at = HEADER_SIZE,
                       .folder_count = bytes_u16(header, AT_FOLDER_COUNT)};
    if (bytes_u16(header, AT_FLAGS) & (HAS_PREVIOUS | HAS_NEXT)) {
        return fail(
            context, STATUS_UNSUPPORTED,
            "It is one part of a split cabinet. Put all the parts in one folder. " UNPACK_FIRST);
    }
    if (bytes_u16(header, AT_FLAGS) & HAS_RESERVES) {
        Bytes reserves = extent_read(context, container->extent, HEADER_SIZE, RESERVES_SIZE);
        cabinet.folders_at += RESERVES_SIZE + (uint64_t)bytes_u16(reserves, 0);
        cabinet.folder_reserve = bytes_u8(reserves, 2);
        cabinet.block_reserve = bytes_u8(reserves, 3);
    }
    read_files(&cabinet, bytes_u32(header, AT_FILES), bytes_u16(header, AT_FILE_COUNT));
    for (size_t i = 0; i < cabinet.files.count && !failed(context) && !cabinet.is_stopped;) {
        i = visit_folder(&cabinet, i);
    }
    return !failed(context) && !cabinet.is_stopped;
}
