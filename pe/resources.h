// Reads the resource tree into a list, and writes a list as a new tree.
#ifndef PE_RESOURCES_H
#define PE_RESOURCES_H

#include "pe/edit.h"

enum {
    PE_TYPE_BITMAP = 2,
    PE_TYPE_ICON_IMAGE = 3,
    PE_TYPE_MENU = 4,
    PE_TYPE_DIALOG = 5,
    PE_TYPE_STRINGS = 6,
    PE_TYPE_ACCELERATORS = 9,
    PE_TYPE_DATA = 10,
    PE_TYPE_ICON = 14,
    PE_TYPE_VERSION = 16,
    PE_TYPE_MANIFEST = 24,
};

// A type or an id: a name in UTF-16 if there is one, and otherwise the number.
typedef struct {
    uint32_t number;
    Bytes name;
} PeKey;

typedef struct {
    PeKey type;
    PeKey id;
    uint32_t language;
    uint32_t code_page;
    Bytes data;
} PeResource;

typedef LIST(PeResource) PeResources;

bool pe_keys_equal(PeKey a, PeKey b);
bool pe_has_type(const PeResource *resource, uint32_t type);

// Gives them in the tree's order.
bool pe_read_resources(Context *context, const PeImage *image, PeResources *resources);
// Of `resources` as they were read: the first of that type and id, or NULL.
PeResource *pe_find_resource(PeResources resources, PeKey type, PeKey id);
// The language that the program's texts are in; 0 if it has none.
uint32_t pe_language_of(PeResources resources);

// The new tree and all its data go after the old, which stays where it is, unused.
bool pe_write_resources(PeEdit *edit, PeResources resources);

#endif
