// Reads the disc images that hold more than an ISO image does: raw ones, and Nero's.
//
// A raw sector has 2352 bytes. Its 2048 bytes of data follow a header of 16 bytes in mode 1, and of
// 24 in mode 2. Nero writes sectors of either size, after a gap of 150 of them.
#include "patcher/media/container.h"

enum { SECTOR = 2048, RAW_SECTOR = 2352, MODE_1_HEADER = 16, MODE_2_HEADER = 24, NERO_GAP = 150 };
enum { FIRST_DESCRIPTOR = 16 };

typedef struct {
    uint32_t gap; // In sectors.
    uint32_t sector_size;
    uint32_t header_size;
} Layout;

// They are in the order of their first descriptors, so that a packed image is read forwards.
static const Layout layouts[] = {
    {0, RAW_SECTOR, MODE_1_HEADER},
    {0, RAW_SECTOR, MODE_2_HEADER},
    {NERO_GAP, SECTOR, 0},
    {NERO_GAP, RAW_SECTOR, MODE_1_HEADER},
    {NERO_GAP, RAW_SECTOR, MODE_2_HEADER},
};

// The data of all sectors, as one run of bytes.
typedef struct {
    Device device;
    Context *context;
    Extent image;
    const Layout *layout;
} Track;

static uint64_t data_offset(const Layout *layout, uint64_t sector) {
    return (layout->gap + sector) * layout->sector_size + layout->header_size;
}

// The layout that has an ISO 9660 descriptor in its place, or NULL.
static const Layout *find_layout(Context *context, Extent image) {
    Bytes signature = bytes_of_string("CD001");
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        uint64_t at = data_offset(layout, FIRST_DESCRIPTOR) + 1;
        if (at + signature.size <= image.size &&
            bytes_equal(extent_read(context, image, at, signature.size), signature)) {
            return layout;
        }
    }
    return NULL;
}

bool has_nero_gap(Context *context, Extent extent) {
    const Layout *layout = find_layout(context, extent);
    return layout && layout->gap;
}

static bool read_track(Device *device, uint64_t offset, uint8_t *out, size_t size) {
    const Track *track = (Track *)device;
    while (size) {
        size_t within = (size_t)(offset % SECTOR);
        size_t part = size < SECTOR - within ? size : SECTOR - within;
        uint64_t at = data_offset(track->layout, offset / SECTOR) + within;
        if (!extent_copy(track->context, track->image, at, out, part)) {
            return false;
        }
        offset += part;
        out += part;
        size -= part;
    }
    return true;
}

bool read_raw_disc(Container *container) {
    Extent image = container->extent;
    const Layout *layout = find_layout(container->context, image);
    if (!layout) {
        return fail(container->context, STATUS_UNSUPPORTED,
                    "It is a raw disc image with no ISO 9660 files at its start. Convert it to an "
                    "ISO image, or use another copy of the disc.");
    }
    Track track = {
        .device = {read_track}, .context = container->context, .image = image, .layout = layout};
    uint64_t sectors = image.size / layout->sector_size - layout->gap;
    container->extent = (Extent){.device = &track.device, .size = sectors * SECTOR};
    bool is_read = read_disc(container);
    container->extent = image;
    return is_read;
}
