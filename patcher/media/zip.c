// Reads zip archives, by the directory at their end.
//
// The directory has every file's sizes and CRC, also where the file's own header leaves them to a
// data descriptor. A number too large for its field is all ones there, and stands in a Zip64
// record.
#include "patcher/media/container.h"
#include "patcher/media/inflate.h"
#include "patcher/media/unpacker.h"

enum { END = 0x06054b50, END_64 = 0x06064b50, LOCATOR = 0x07064b50 };
enum { LISTING = 0x02014b50, LOCAL = 0x04034b50, SPLIT_MARK = 0x08074b50 };

enum { END_AT_DISK = 4, END_AT_COUNT = 10, END_AT_SIZE = 12, END_AT_OFFSET = 16, END_SIZE = 22 };
enum { LOCATOR_AT_OFFSET = 8, LOCATOR_SIZE = 20, LONGEST_COMMENT = 0xffff };
enum { END_64_AT_NEEDED = 14, NEEDED_FOR_ENCRYPTED_LIST = 62 }; // A version of the format.
enum { END_64_AT_DISK = 16, END_64_AT_COUNT = 32, END_64_AT_OFFSET = 48, END_64_SIZE = 56 };
enum {
    LISTING_AT_FLAGS = 8,
    LISTING_AT_METHOD = 10,
    LISTING_AT_CRC = 16,
    LISTING_AT_PACKED = 20,
    LISTING_AT_UNPACKED = 24,
    LISTING_AT_NAME_SIZE = 28,
    LISTING_AT_EXTRA_SIZE = 30,
    LISTING_AT_COMMENT_SIZE = 32,
    LISTING_AT_OFFSET = 42,
    LISTING_SIZE = 46,
};
enum { LOCAL_AT_NAME_SIZE = 26, LOCAL_AT_EXTRA_SIZE = 28, LOCAL_SIZE = 30 };
enum { EXTRA_ZIP_64 = 1, EXTRA_HEADER_SIZE = 4, IS_ENCRYPTED = 1, LONGEST_NAME = 512 };
enum { EXTRA_UTF8_NAME = 0x7075, UTF8_NAME_AT = 5 };
enum { METHOD_STORED = 0, METHOD_DEFLATE = 8, METHOD_DEFLATE_64 = 9 };

typedef struct {
    uint64_t count;
    uint64_t offset;
    uint64_t shift; // What has been put in front of the archive, which its offsets leave out.
} Directory;

typedef struct {
    Container *container;
    const char *name;
    uint16_t flags;
    uint16_t method;
    uint32_t crc;
    uint64_t unpacked;
    uint64_t packed;
    uint64_t offset;
} File;

typedef struct {
    Unpacker unpacker;
    Extent packed;
    Inflater *inflater;
} Deflated;

static void restart(Unpacker *unpacker) {
    Deflated *deflated = (Deflated *)unpacker;
    inflater_start(deflated->inflater, deflated->packed, false);
}

static Bytes next(Unpacker *unpacker) {
    return inflater_next(((Deflated *)unpacker)->inflater);
}

static bool refuse_encrypted(Context *context) {
    return fail(context, STATUS_UNSUPPORTED,
                "It is encrypted, and needs its password. " UNPACK_FIRST);
}

static bool open_file(void *self, Extent *contents) {
    const File *file = self;
    Context *context = file->container->context;
    if (file->flags & IS_ENCRYPTED) {
        return refuse_encrypted(context);
    }
    if (file->method != METHOD_STORED && file->method != METHOD_DEFLATE &&
        file->method != METHOD_DEFLATE_64) {
        return fail(context, STATUS_UNSUPPORTED,
                    "It is packed by a method other than deflate (number %u). " UNPACK_FIRST,
                    file->method);
    }
    Bytes local = extent_read(context, file->container->extent, file->offset, LOCAL_SIZE);
    uint64_t at = file->offset + LOCAL_SIZE + bytes_u16(local, LOCAL_AT_NAME_SIZE) +
                  bytes_u16(local, LOCAL_AT_EXTRA_SIZE);
    if (bytes_u32(local, 0) != LOCAL) {
        return fail_damaged(context, "its list of files makes no sense");
    }
    if (!extent_slice(context, file->container->extent, at, file->packed, contents) ||
        file->method == METHOD_STORED) {
        return !failed(context);
    }
    Inflater *inflater =
        inflater_make(context, file->method == METHOD_DEFLATE ? DEFLATE : DEFLATE_64);
    Deflated *deflated = allocate_raw(context, sizeof *deflated);
    if (deflated) {
        *deflated = (Deflated){.unpacker = {.context = context,
                                            .allowance = file->container->allowance,
                                            .restart = restart,
                                            .next = next},
                               .packed = *contents,
                               .inflater = inflater};
        *contents = unpacked_extent(&deflated->unpacker, file->unpacked);
    }
    return deflated != NULL;
}

// Only a comment may follow the end record. Returns the record, and its offset in `at`.
static Bytes find_end(Context *context, Extent extent, uint64_t *at) {
    size_t size = END_SIZE + LONGEST_COMMENT;
    size = extent.size < size ? (size_t)extent.size : size;
    Bytes tail = extent_read(context, extent, extent.size - size, size);
    for (size_t back = END_SIZE; back <= tail.size; back++) {
        Bytes end = bytes_from(tail, tail.size - back);
        *at = extent.size - back;
        if (bytes_u32(end, 0) == END && END_SIZE + (size_t)bytes_u16(end, END_SIZE - 2) <= back) {
            return end;
        }
    }
    return (Bytes){0};
}

bool ends_like_zip(Context *context, Extent extent) {
    uint64_t at;
    return find_end(context, extent, &at).size;
}

static bool refuse_split(Context *context) {
    return fail(
        context, STATUS_UNSUPPORTED,
        "It is one part of a split zip archive. Put all the parts in one folder. " UNPACK_FIRST);
}

static bool find_directory(Context *context, Extent extent, Directory *directory) {
    uint64_t at = 0;
    Bytes end = find_end(context, extent, &at);
    if (!end.size) {
        bool is_split = bytes_u32(extent_read(context, extent, 0, 4), 0) == SPLIT_MARK;
        return is_split ? refuse_split(context) : fail_cut_short(context);
    }
    *directory = (Directory){
        .count = bytes_u16(end, END_AT_COUNT), .offset = bytes_u32(end, END_AT_OFFSET), .shift = 0};
    uint32_t disk = bytes_u16(end, END_AT_DISK);
    Bytes locator =
        extent_read(context, extent, at < LOCATOR_SIZE ? 0 : at - LOCATOR_SIZE, LOCATOR_SIZE);
    if (bytes_u32(locator, 0) == LOCATOR && (!disk || disk == UINT16_MAX)) {
        uint64_t stated = bytes_u64(locator, LOCATOR_AT_OFFSET);
        uint64_t shift = 0;
        end = extent_read(context, extent, stated, END_64_SIZE);
        // If something has been put in front, the record is still just before its locator.
        if (bytes_u32(end, 0) != END_64 && at >= stated + END_64_SIZE + LOCATOR_SIZE) {
            shift = at - LOCATOR_SIZE - END_64_SIZE - stated;
            end = extent_read(context, extent, stated + shift, END_64_SIZE);
        }
        *directory = (Directory){.count = bytes_u64(end, END_64_AT_COUNT),
                                 .offset = bytes_u64(end, END_64_AT_OFFSET),
                                 .shift = shift};
        disk = bytes_u32(end, END_64_AT_DISK);
        if (bytes_u32(end, 0) != END_64) {
            return fail_damaged(context, "its list of files makes no sense");
        }
        if (bytes_u8(end, END_64_AT_NEEDED) == NEEDED_FOR_ENCRYPTED_LIST) {
            return refuse_encrypted(context);
        }
    } else if (directory->offset + bytes_u32(end, END_AT_SIZE) < at && directory->count &&
               bytes_u32(extent_read(context, extent, directory->offset, 4), 0) != LISTING) {
        directory->shift = at - directory->offset - bytes_u32(end, END_AT_SIZE);
    }
    return disk ? refuse_split(context) : !failed(context);
}

// The contents of the extra field of this kind, or nothing.
static Bytes find_extra(Bytes extras, uint16_t kind) {
    while (extras.size && bytes_u16(extras, 0) != kind) {
        extras = bytes_from(extras, EXTRA_HEADER_SIZE + (uint64_t)bytes_u16(extras, 2));
    }
    return bytes_limit(bytes_from(extras, EXTRA_HEADER_SIZE), bytes_u16(extras, 2));
}

static void take_large_numbers(File *file, Bytes extra) {
    uint64_t *numbers[] = {&file->unpacked, &file->packed, &file->offset};
    size_t at = 0;
    for (size_t i = 0; i < COUNT_OF(numbers) && extra.size; i++) {
        if (*numbers[i] == UINT32_MAX) {
            *numbers[i] = bytes_u64(extra, at);
            at += 8;
        }
    }
}

// Reads the listing at *at, and moves past it.
static bool read_listing(Container *container, uint64_t *at, File *file) {
    Context *context = container->context;
    Bytes fields = extent_read(context, container->extent, *at, LISTING_SIZE);
    if (bytes_u32(fields, 0) != LISTING) {
        return fail_damaged(context, "its list of files makes no sense");
    }
    size_t name_size = bytes_u16(fields, LISTING_AT_NAME_SIZE);
    size_t size = name_size + bytes_u16(fields, LISTING_AT_EXTRA_SIZE);
    Bytes rest = extent_read(context, container->extent, *at + LISTING_SIZE, size);
    Bytes extras = bytes_from(rest, name_size);
    // A packer that writes a name in an old code page may add it in UTF-8.
    Bytes name = bytes_from(find_extra(extras, EXTRA_UTF8_NAME), UTF8_NAME_AT);
    if (!name.size) {
        name = bytes_limit(rest, name_size);
    }
    *file = (File){
        .container = container,
        .name = copy_string(context, bytes_limit(name, LONGEST_NAME)),
        .flags = bytes_u16(fields, LISTING_AT_FLAGS),
        .method = bytes_u16(fields, LISTING_AT_METHOD),
        .crc = bytes_u32(fields, LISTING_AT_CRC),
        .unpacked = bytes_u32(fields, LISTING_AT_UNPACKED),
        .packed = bytes_u32(fields, LISTING_AT_PACKED),
        .offset = bytes_u32(fields, LISTING_AT_OFFSET),
    };
    take_large_numbers(file, find_extra(extras, EXTRA_ZIP_64));
    *at += LISTING_SIZE + size + bytes_u16(fields, LISTING_AT_COMMENT_SIZE);
    return !failed(context);
}

bool find_zip_start(Context *context, Extent extent, uint64_t *start) {
    Container container = {.context = context, .extent = extent};
    Directory directory = {0};
    File first = {0};
    bool is_zip = ends_like_zip(context, extent) && find_directory(context, extent, &directory);
    uint64_t at = directory.offset + directory.shift;
    is_zip = is_zip && read_listing(&container, &at, &first);
    *start = first.offset + directory.shift;
    is_zip = is_zip && bytes_u32(extent_read(context, extent, *start, 4), 0) == LOCAL;
    take_error(context);
    return is_zip;
}

static bool lies_earlier(const void *a, const void *b) {
    return ((const File *)a)->offset < ((const File *)b)->offset;
}

// `files` are in the order in which they lie.
static bool check_for_overlap(Context *context, const File *files, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint64_t room = files[i].offset - files[i - 1].offset;
        if (room < LOCAL_SIZE || room - LOCAL_SIZE < files[i - 1].packed) {
            return fail_overlapping(context);
        }
    }
    return true;
}

bool read_zip(Container *container) {
    Context *context = container->context;
    Directory directory = {0};
    if (!find_directory(context, container->extent, &directory) ||
        !container->announce(container, directory.count, 0)) {
        return false;
    }
    LIST(File) files = {0};
    uint64_t at = directory.offset + directory.shift;
    for (uint64_t i = 0; i < directory.count; i++) {
        File file = {0};
        if (!read_listing(container, &at, &file) ||
            !container->announce(container, 0, file.unpacked)) {
            return false;
        }
        file.offset += directory.shift;
        if (file.unpacked) {
            APPEND(context, files, file);
        }
    }
    if (!SORT(context, files, lies_earlier) ||
        !check_for_overlap(context, files.items, files.count)) {
        return false;
    }
    for (EACH(File, file, files)) {
        Entry entry = {
            .name = file->name,
            .has_crc = true,
            .crc = file->crc,
            .open = open_file,
            .self = file,
        };
        if (!container->visit(container, entry)) {
            return false;
        }
    }
    return !failed(context);
}
