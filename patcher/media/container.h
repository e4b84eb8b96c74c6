// What the reader of each format is given, and how it hands on the files inside.
#ifndef PATCHER_MEDIA_CONTAINER_H
#define PATCHER_MEDIA_CONTAINER_H

#include "patcher/media/extent.h"

typedef struct {
    const char *name; // With its folders. NULL if the format keeps none.
    Extent contents;
    bool has_crc;
    uint32_t crc;
    // If not NULL, it sets `contents` or fails, and any memory that it takes is the member's.
    bool (*open)(void *self, Extent *contents);
    void *self;
} Entry;

typedef struct Container {
    Context *context;
    Extent extent;
    uint64_t *allowance; // For unpackers.
    // Each of these is false if the reader must stop.

    // Says how many files are to come, and how large they are together, before any is unpacked.
    bool (*announce)(struct Container *container, uint64_t count, uint64_t size);
    // An error in one file ends only that file.
    bool (*visit)(struct Container *container, Entry entry);

    // For a disc, which has too many files to look into each.
    bool (*wants)(const struct Container *container, const char *name);
} Container;

// How many folders down a disc or folder is searched.
enum { MOST_FOLDER_DEPTH = 6 };

// An error says what the container is, and what to do about it.
bool read_cabinet(Container *container);
bool read_disc(Container *container);
bool read_raw_disc(Container *container);
bool read_szdd(Container *container);
bool read_zip(Container *container);

// Whether the file ends as a zip does. The last part of a split one shows by nothing else.
bool ends_like_zip(Context *context, Extent extent);
// Whether a sound zip ends where the extent does. `start` becomes the offset of its first file.
bool find_zip_start(Context *context, Extent extent, uint64_t *start);
// This looks at more than the signature, which a program's code may hold by chance.
bool starts_like_cabinet(Bytes bytes);
// Whether a disc's sectors follow the two silent seconds with which Nero starts an image.
bool has_nero_gap(Context *context, Extent extent);

#define OPEN_AS_DRIVE "Open it as a drive, and use that folder. On Windows, double-click it."

#define UNPACK_FIRST \
    "Unpack it first with a program such as 7-Zip, and use the files that it gives."

#endif
