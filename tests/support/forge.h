// Makes small PE images and COFF objects to order, so that tests need no compiler for Windows.
#ifndef TESTS_SUPPORT_FORGE_H
#define TESTS_SUPPORT_FORGE_H

#include "pe/base/context.h"

// A zeroed blueprint gives a plain, valid PE32 image with .text, .data and .rsrc.
typedef struct {
    bool wide;
    bool relocations;
    bool bound;             // Bound imports right after the section table, and filled slots.
    bool no_slot_directory; // Data directory 12 is empty.
    bool no_virtual_sizes;
    bool debug_data; // In the overlay.
    bool certificate;
    bool guarded;     // With Control Flow Guard.
    bool full_header; // No room for another section header.
    bool for_nt_31;
    uint16_t machine;
    uint16_t language; // Of its one resource. 0 is English.
    uint32_t text_size;
    uint32_t data_size;
    uint32_t extra_resources;
    uint32_t overlay;
    uint32_t block;
    uint32_t stamp;
    uint16_t version[4];
    const char *text_name;
    const char *internal_name;
    const char *description;
} Blueprint;

// What every forged image has, by RVA. The slots are kernel32.dll's Sleep, Beep and ordinal 7.
enum {
    FORGED_SLOTS = 0x1000,
    FORGED_DEBUG = 0x1040,
    FORGED_CODEVIEW = 0x1080,
    FORGED_IMPORTS = 0x10a0,
    FORGED_CALL = 0x1140, // The entry point. This and the next three lead to FORGED_FUNCTION.
    FORGED_JUMP = 0x1148,
    FORGED_POINTER = 0x1150,
    FORGED_RELATIVE = 0x1158,
    FORGED_INDIRECT = 0x1160, // Calls through the first slot.
    FORGED_BYTES = 0x1168,    // 01 02 03 04
    FORGED_FUNCTION = 0x1180, // On x86 it starts by loading from an absolute address.
    FORGED_TEXT_SIZE = 0x1b0,
    FORGED_HEADER = 0x40, // A file offset.
};

// The bytes are the caller's to change.
typedef struct {
    uint8_t *data;
    size_t size;
} Forged;

Forged forge_image(Context *context, Blueprint blueprint);
Bytes forged_bytes(Forged forged);

typedef enum { PART_CODE, PART_DATA, PART_ZERO, PART_CONSTANTS } PartKind;

// COFF relocation types that mean the same on both processors.
enum { USE_CALL = 0x100, USE_POINTER, USE_RVA, USE_32_BITS };

typedef struct {
    const char *symbol; // Defined by some part, or else left for the linker to find.
    uint32_t at;
    uint16_t type; // A USE_ value, or a raw type.
} Use;

// A section, whose start is the public symbol `defines`. Its bytes are `fill` but for the uses.
typedef struct {
    const char *defines;
    uint32_t size;
    Use uses[4];
    PartKind kind;
    uint8_t fill;
    uint32_t flags; // In addition.
    const char *section;
} Part;

Forged forge_object(Context *context, bool wide, const Part *parts, size_t count);

#endif
