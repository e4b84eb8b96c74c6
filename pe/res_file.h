// Takes a resource from a .res file, which is what a resource compiler makes of a script and what
// a resource editor saves. Also writes such a file.
#ifndef PE_RES_FILE_H
#define PE_RES_FILE_H

#include "pe/resources.h"

// Whether resources of this type are kept in .res files: menus, dialogs, accelerators and the
// version.
bool pe_belongs_in_res_file(PeKey type);

// Sets `data` to the resource that `file` gives, and returns NULL. Otherwise it returns what is
// wrong and what to do, without a capital at the start or a full stop at the end.
//
// For a type that belongs in a .res file, `file` is such a file or the resource's own bytes. A .res
// file gives the resource with this id, or else its only one of the type. For any other type,
// `data` is the whole file.
const char *pe_resource_from_file(Context *context, Bytes file, PeKey type, PeKey id, Bytes *data);

// A .res file that holds just this resource.
Bytes pe_resource_to_res_file(Context *context, const PeResource *resource);

#endif
