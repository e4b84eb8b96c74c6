// Both lists are a header and an entry for each image. An entry ends in the image's offset in a
// file, and in its id in a resource.
#include "pe/icon.h"

#include "pe/base/buffer.h"

enum { AT_KIND = 2, KIND_ICON = 1, AT_COUNT = 4, HEADER_SIZE = 6, MOST_IMAGES = 256 };
enum { AT_PLANES = 4, AT_SIZE = 8, AT_PLACE = 12, FILE_ENTRY_SIZE = 16, RESOURCE_ENTRY_SIZE = 14 };
enum { BITMAP_HEADER = 40, BITMAP_AT_PLANES = 12 };

bool pe_icon_from_file(Context *context, Bytes file, uint32_t *last_id, PeResources *images,
                       Bytes *icon) {
    size_t count = bytes_u16(file, AT_COUNT);
    if (bytes_u16(file, 0) || bytes_u16(file, AT_KIND) != KIND_ICON || count == 0 ||
        count > MOST_IMAGES || *last_id + count > UINT16_MAX) {
        return false;
    }
    Buffer out = {.context = context};
    buffer_put(&out, bytes_limit(file, HEADER_SIZE));
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        Bytes entry = bytes_slice(file, HEADER_SIZE + FILE_ENTRY_SIZE * i, FILE_ENTRY_SIZE);
        Bytes image = bytes_slice(file, bytes_u32(entry, AT_PLACE), bytes_u32(entry, AT_SIZE));
        total += image.size;
        if (!image.size || total > file.size) {
            return false;
        }
        size_t at = out.size;
        buffer_put(&out, bytes_limit(entry, AT_PLACE));
        *last_id += 1;
        buffer_put_number(&out, *last_id, 2);
        // Windows picks an image by its planes and depth, which a file may leave out.
        if (!bytes_u32(entry, AT_PLANES) && bytes_u32(image, 0) == BITMAP_HEADER) {
            buffer_set_number(&out, at + AT_PLANES, bytes_u32(image, BITMAP_AT_PLANES), 4);
        }
        APPEND(context, *images,
               (PeResource){.type = {.number = PE_TYPE_ICON_IMAGE},
                            .id = {.number = *last_id},
                            .data = image});
    }
    *icon = buffer_bytes(&out);
    return true;
}

Bytes pe_icon_to_file(Context *context, Bytes icon, PeResources resources) {
    size_t count = bytes_u16(icon, AT_COUNT);
    Buffer out = {.context = context};
    Buffer images = {.context = context};
    buffer_put(&out, bytes_limit(icon, HEADER_SIZE));
    for (size_t i = 0; i < count; i++) {
        Bytes entry = bytes_slice(icon, HEADER_SIZE + RESOURCE_ENTRY_SIZE * i, RESOURCE_ENTRY_SIZE);
        const PeResource *image = pe_find_resource(resources, (PeKey){.number = PE_TYPE_ICON_IMAGE},
                                                   (PeKey){.number = bytes_u16(entry, AT_PLACE)});
        if (!entry.size || !image || count > MOST_IMAGES) {
            return (Bytes){0};
        }
        buffer_put(&out, bytes_limit(entry, AT_SIZE));
        buffer_put_number(&out, image->data.size, 4);
        buffer_put_number(&out, HEADER_SIZE + FILE_ENTRY_SIZE * count + images.size, 4);
        buffer_put(&images, image->data);
    }
    buffer_put(&out, buffer_bytes(&images));
    return buffer_bytes(&out);
}
