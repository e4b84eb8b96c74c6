// Writes a zip: each file after a header of its own, and then the list of them all.
#include "patcher/web/bundle.h"

#include "patcher/front/paths.h"
#include "patcher/media/crc.h"
#include "pe/base/buffer.h"

enum { LOCAL = 0x04034b50, LISTING = 0x02014b50, END = 0x06054b50 };
enum { VERSION = 10, NAME_IS_UTF8 = 0x800, METHOD_STORED = 0, FIRST_DAY_OF_1980 = 0x21 };

// These fields are the same in a file's own header and in its listing.
static void put_shared_fields(Buffer *out, Bytes name, Bytes contents) {
    buffer_put_number(out, VERSION, 2);
    buffer_put_number(out, NAME_IS_UTF8, 2);
    buffer_put_number(out, METHOD_STORED, 2);
    buffer_put_zeros(out, 2); // Midnight.
    buffer_put_number(out, FIRST_DAY_OF_1980, 2);
    buffer_put_number(out, crc_of(out->context, extent_of(contents)), 4);
    buffer_put_number(out, contents.size, 4);
    buffer_put_number(out, contents.size, 4);
    buffer_put_number(out, name.size, 2);
    buffer_put_zeros(out, 2); // No extra fields.
}

Bytes bundle_outputs(Context *context, const OutputPlan *plan) {
    Buffer zip = {.context = context};
    Buffer list = {.context = context};
    Strings paths = {0};
    for (EACH(const Output, output, plan->files)) {
        // Two games may bring the same DLL.
        if (strings_hold(paths, output->path) || !APPEND(context, paths, output->path)) {
            continue;
        }
        Bytes name = bytes_of_string(name_of(output->path));
        buffer_put_number(&list, LISTING, 4);
        buffer_put_number(&list, VERSION, 2);
        put_shared_fields(&list, name, output->contents);
        buffer_put_zeros(&list, 10); // No comment, disk number or attributes.
        buffer_put_number(&list, zip.size, 4);
        buffer_put(&list, name);
        buffer_put_number(&zip, LOCAL, 4);
        put_shared_fields(&zip, name, output->contents);
        buffer_put(&zip, name);
        buffer_put(&zip, output->contents);
    }
    size_t list_at = zip.size;
    buffer_put(&zip, buffer_bytes(&list));
    buffer_put_number(&zip, END, 4);
    buffer_put_zeros(&zip, 4); // The numbers of this disk and of the list's.
    buffer_put_number(&zip, paths.count, 2);
    buffer_put_number(&zip, paths.count, 2);
    buffer_put_number(&zip, list.size, 4);
    buffer_put_number(&zip, list_at, 4);
    buffer_put_zeros(&zip, 2); // No comment.
    return failed(context) ? (Bytes){0} : buffer_bytes(&zip);
}
