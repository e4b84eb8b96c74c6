// Makes small archives and disc images to order, so that tests need no other program.
#ifndef TESTS_SUPPORT_PACK_H
#define TESTS_SUPPORT_PACK_H

#include "tests/support/forge.h"

// A list of them ends in one without a name.
typedef struct {
    const char *name;
    Bytes contents;
} Packed;

#define FILES(...) ((const Packed[]){__VA_ARGS__, {0}})

typedef enum { DEFLATE_STORED, DEFLATE_FIXED, DEFLATE_DYNAMIC } DeflateKind;
// One stream for `data` from `start` on, whose matches may reach before that.
Bytes pack_deflate(Context *context, Bytes data, size_t start, DeflateKind kind);

// The packed form of each 32 KB of `data`, for a window of 64 KB. The blocks are of each of the
// three types in turn, and calls are translated.
enum { LZX_CALL_LIMIT = 12000000 };
typedef LIST(Bytes) Frames;
Frames pack_lzx(Context *context, Bytes data);

typedef enum { CABINET_STORED, CABINET_MSZIP, CABINET_QUANTUM, CABINET_LZX } CabinetMethod;
// Two files go into each folder.
Forged pack_cabinet(Context *context, const Packed *files, CabinetMethod method, bool has_reserves);

typedef struct {
    uint16_t method; // Any but 8 is stored.
    uint16_t flags;
    bool is_64;
} ZipStyle;
Forged pack_zip(Context *context, const Packed *files, ZipStyle style);

Forged pack_szdd(Context *context, Bytes contents);
// Each file has a chain of directories to itself.
Forged pack_disc(Context *context, const Packed *files, bool is_joliet);

typedef struct {
    size_t gap; // How many empty sectors come first.
    size_t sector_size;
    size_t header_size;
} SectorStyle;
// A raw or Nero image of a disc.
Bytes pack_sectors(Context *context, Bytes disc, SectorStyle style);

#endif
