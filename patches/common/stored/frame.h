// What surrounds the body of every stored record: four letters and a version in front of it, and a
// CRC-32 behind. A patch table that uses this says `needs stored`.
#ifndef PATCHES_COMMON_STORED_FRAME_H
#define PATCHES_COMMON_STORED_FRAME_H

#include "patches/common/stored/walk.h"

// How many bytes a record has besides its body.
enum { FRAME_SIZE = 12 };

typedef struct {
    char signature[5];
    uint32_t version; // the one that is written; earlier ones are read too
} RecordFormat;

typedef enum { RECORD_SOUND, RECORD_DAMAGED, RECORD_NEWER } RecordVerdict;

// Returns a walk that encodes the body.
Walk frame_begin(RecordFormat format, uint8_t *bytes, size_t room);

// Returns the size of the whole record, or 0 if the walk has failed.
size_t frame_end(Walk *walk);

// Takes any bytes. If their frame is sound, `walk` is set to decode the body.
RecordVerdict frame_open(RecordFormat format, const uint8_t *bytes, size_t size, Walk *walk);

#endif
