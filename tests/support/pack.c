// Builds cabinets, zips, SZDD files and disc images. pack_streams.c has deflate and LZX.
#include "tests/support/pack.h"

#include "patcher/media/crc.h"
#include "pe/base/buffer.h"

#include <string.h>

enum { FRAME = 32768, SECTOR = 2048 };

static Forged forged_from(const Buffer *buffer) {
    return (Forged){buffer->data, buffer->size};
}

static size_t count_of(const Packed *files) {
    size_t count = 0;
    while (files[count].name) {
        count++;
    }
    return count;
}

static uint32_t cabinet_sum(Bytes bytes) {
    uint32_t sum = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        size_t place = i < bytes.size / 4 * 4 ? i % 4 : bytes.size - 1 - i;
        sum ^= (uint32_t)bytes.data[i] << 8 * place;
    }
    return sum;
}

static void put_blocks(Buffer *out, Bytes data, CabinetMethod method, size_t reserve) {
    Frames frames = method == CABINET_LZX ? pack_lzx(out->context, data) : (Frames){0};
    for (size_t at = 0; at < data.size; at += FRAME) {
        Bytes plain = bytes_limit(bytes_from(data, at), FRAME);
        Buffer block = {.context = out->context};
        if (method == CABINET_MSZIP) {
            buffer_put(&block, bytes_of_string("CK"));
            buffer_put(&block, pack_deflate(out->context, bytes_limit(data, at + FRAME), at,
                                            (DeflateKind)(2 - at / FRAME % 3)));
        } else {
            buffer_put(&block, frames.count ? frames.items[at / FRAME] : plain);
        }
        uint64_t sizes = block.size | plain.size << 16;
        buffer_put_number(out, (cabinet_sum(buffer_bytes(&block)) ^ sizes) | sizes << 32, 8);
        buffer_put_zeros(out, reserve);
        buffer_put(out, buffer_bytes(&block));
    }
}

Forged pack_cabinet(Context *context, const Packed *files, CabinetMethod method,
                    bool has_reserves) {
    size_t count = count_of(files);
    size_t folders = (count + 1) / 2;
    size_t reserve = has_reserves ? 3 : 0;
    Buffer out = {.context = context};
    buffer_put(&out, bytes_of_string("MSCF"));
    buffer_put_zeros(&out, 20);
    buffer_put_number(
        &out, 0x103 | folders << 16 | (uint64_t)count << 32 | (uint64_t)has_reserves << 50, 8);
    buffer_put_zeros(&out, 4);
    buffer_put_number(&out, 0x03030003, has_reserves ? 7 : 0);
    size_t folders_at = out.size;
    buffer_put_zeros(&out, folders * (8 + reserve));
    buffer_set_number(&out, 16, out.size, 4);
    for (size_t i = 0; i < count; i++) {
        buffer_put_number(&out, files[i].contents.size, 4);
        buffer_put_number(&out, i % 2 ? files[i - 1].contents.size : 0, 4);
        buffer_put_number(&out, i / 2, 8);
        buffer_put_string(&out, files[i].name);
    }
    for (size_t i = 0; i < count; i += 2) {
        Buffer data = {.context = context};
        buffer_put(&data, files[i].contents);
        buffer_put(&data, files[i + 1].contents);
        uint64_t fields = out.size | (uint64_t)(data.size + FRAME - 1) / FRAME << 32 |
                          (uint64_t)(method | 16 << 8) << 48;
        buffer_set_number(&out, folders_at + i / 2 * (8 + reserve), fields, 8);
        put_blocks(&out, buffer_bytes(&data), method, reserve);
    }
    buffer_set_number(&out, 8, out.size, 4);
    return forged_from(&out);
}

static void put_zip_file(Buffer *out, Buffer *list, Packed file, ZipStyle style, DeflateKind kind) {
    Bytes name = bytes_of_string(file.name);
    Bytes packed =
        style.method == 8 ? pack_deflate(out->context, file.contents, 0, kind) : file.contents;
    buffer_put_number(list, 0x02014b50, 8);
    buffer_put_number(list, style.flags | (uint32_t)style.method << 16, 8);
    buffer_put_number(list, crc_of(out->context, extent_of(file.contents)), 4);
    buffer_put_number(list, packed.size, 4);
    buffer_put_number(list, style.is_64 ? UINT32_MAX : file.contents.size, 4);
    buffer_put_number(list, name.size | (style.is_64 ? 16u << 16 : 0), 8);
    buffer_put_zeros(list, 6);
    buffer_put_number(list, out->size, 4);
    buffer_put(list, name);
    if (style.is_64) {
        buffer_put_number(list, 0x0008000100000099, 8); // An empty field of another kind first.
        buffer_put_number(list, file.contents.size, 8);
    }
    // The file's own header has no sizes, as when they follow in a data descriptor.
    buffer_put_number(out, 0x04034b50, 4);
    buffer_put_zeros(out, 22);
    buffer_put_number(out, name.size, 4);
    buffer_put(out, name);
    buffer_put(out, packed);
}

Forged pack_zip(Context *context, const Packed *files, ZipStyle style) {
    Buffer out = {.context = context};
    Buffer list = {.context = context};
    size_t count = count_of(files);
    for (size_t i = 0; i < count; i++) {
        put_zip_file(&out, &list, files[i], style, (DeflateKind)(2 - i % 3));
    }
    size_t list_at = out.size;
    buffer_put(&out, buffer_bytes(&list));
    const uint64_t large[] = {0x06064b50, 0,       0,          count,   count,
                              list.size,  list_at, 0x07064b50, out.size};
    for (size_t i = 0; style.is_64 && i < COUNT_OF(large); i++) {
        buffer_put_number(&out, large[i], 8);
    }
    buffer_put_zeros(&out, style.is_64 ? 4 : 0);
    buffer_put_number(&out, 0x06054b50, 8);
    buffer_put_number(&out, count | count << 16, 4);
    buffer_put_number(&out, list.size, 4);
    buffer_put_number(&out, list_at, 6);
    return forged_from(&out);
}

// Its only matches are runs of one byte.
Forged pack_szdd(Context *context, Bytes contents) {
    Buffer out = {.context = context};
    buffer_put(&out, bytes_of("SZDD\x88\xf0\x27\x33"
                              "Ae",
                              10));
    buffer_put_number(&out, contents.size, 4);
    for (size_t at = 0; at < contents.size;) {
        size_t flags_at = out.size;
        unsigned flags = 0;
        buffer_put_zeros(&out, 1);
        for (int item = 0; item < 8 && at < contents.size; item++) {
            size_t run = 0;
            while (at && at + run < contents.size && run < 18 &&
                   contents.data[at + run] == contents.data[at - 1]) {
                run++;
            }
            size_t from = (4096 - 16 + at - 1) % 4096;
            flags |= (unsigned)(run < 3) << item;
            buffer_put_number(
                &out, run < 3 ? contents.data[at] : (from & 255) | (run - 3) << 8 | from >> 8 << 12,
                run < 3 ? 1 : 2);
            at += run < 3 ? 1 : run;
        }
        buffer_set_number(&out, flags_at, flags, 1);
    }
    return forged_from(&out);
}

// Puts `contents` on the disc, and returns a record that leads there.
static Bytes put_on_disc(Buffer *disc, Bytes name, Bytes contents, bool is_folder, bool is_joliet) {
    Buffer record = {.context = disc->context};
    const char *full = join_bytes(disc->context, name, bytes_of(";1", is_folder ? 0 : 2));
    buffer_put_zeros(&record, 33);
    for (const char *at = full; *at; at++) {
        buffer_put_zeros(&record, is_joliet);
        buffer_put(&record, bytes_of(at, 1));
    }
    buffer_set_number(&record, 0, record.size, 1);
    buffer_set_number(&record, 2, disc->size / SECTOR, 4);
    buffer_set_number(&record, 10, contents.size, 4);
    buffer_set_number(&record, 25, is_folder ? 2 : 0, 1);
    buffer_set_number(&record, 32, record.size - 33, 1);
    buffer_put(disc, contents);
    buffer_align(disc, SECTOR);
    return buffer_bytes(&record);
}

static Bytes put_path(Buffer *disc, const char *path, Bytes contents, bool is_joliet) {
    const char *slash = strchr(path, '/');
    Bytes inside = slash ? put_path(disc, slash + 1, contents, is_joliet) : contents;
    return put_on_disc(disc, bytes_of(path, strcspn(path, "/")), inside, slash, is_joliet);
}

Forged pack_disc(Context *context, const Packed *files, bool is_joliet) {
    Buffer disc = {.context = context};
    Buffer root = {.context = context};
    buffer_put_zeros(&disc, (size_t)18 * SECTOR);
    buffer_put(&root, put_on_disc(&disc, bytes_of_string("\1"), (Bytes){0}, true, false));
    for (; files->name; files++) {
        buffer_put(&root, put_path(&disc, files->name, files->contents, is_joliet));
    }
    Bytes record = put_on_disc(&disc, (Bytes){0}, buffer_bytes(&root), true, false);
    uint8_t *descriptor = disc.data + (size_t)16 * SECTOR;
    store_bytes(descriptor, bytes_of_string(is_joliet ? "\2CD001" : "\1CD001"));
    store_bytes(descriptor + 88, bytes_of_string(is_joliet ? "%/E" : ""));
    store_number(descriptor + 128, SECTOR, 2);
    store_bytes(descriptor + 156, record);
    descriptor[SECTOR] = 255;
    return forged_from(&disc);
}

Bytes pack_sectors(Context *context, Bytes disc, SectorStyle style) {
    Bytes sync = bytes_of("\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", 12);
    size_t count = style.gap + disc.size / SECTOR;
    uint8_t *image = allocate(context, count, style.sector_size);
    for (size_t i = style.gap; i < count; i++) {
        uint8_t *sector = image + i * style.sector_size;
        store_bytes(sector, bytes_limit(sync, style.header_size));
        store_bytes(sector + style.header_size,
                    bytes_slice(disc, (i - style.gap) * SECTOR, SECTOR));
    }
    return bytes_of(image, count * style.sector_size);
}
