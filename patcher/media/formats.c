// The signatures of the containers that people have.
#include "patcher/media/formats.h"

#define SIGNATURE(string) \
    { (const uint8_t *)(string), sizeof(string) - 1 }

static const Format formats[] = {
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\3\4")},
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\5\6")},
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\7\10")},
    {"a cabinet", read_cabinet, NULL, 0, SIGNATURE("MSCF")},
    {"a compressed file", read_szdd, NULL, 0, SIGNATURE("SZDD")},
    {"a 7-Zip archive", NULL, UNPACK_FIRST, 0, SIGNATURE("7z\xbc\xaf")},
    {"a RAR archive", NULL, UNPACK_FIRST, 0, SIGNATURE("Rar!")},
    {"a gzip archive", NULL, UNPACK_FIRST, 0, SIGNATURE("\x1f\x8b")},
    {"a KWAJ file", NULL,
     "Only the discs of MS-DOS and 16-bit Windows have those, and their games cannot be patched. "
     "Use a disc of Windows NT, 2000 or XP.",
     0, SIGNATURE("KWAJ")},
    {"a raw disc image", NULL,
     "Convert it to an ISO image, or open it as a drive and use that folder.", 0,
     SIGNATURE("\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0")},
    {"a zisofs file", NULL, "Open its disc image as a drive on Linux, and use that folder.", 0,
     SIGNATURE("\x37\xe4\x53\x96\xc9\xdb\xd6\x07")},
    {"a disc image", read_disc, NULL, 0x8001, SIGNATURE("CD001")},
};

const Format *const zip_format = formats;

const Format *find_format(Bytes head) {
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (bytes_start_with(bytes_from(head, format->at), format->signature)) {
            return format;
        }
    }
    return NULL;
}

bool is_program(Bytes head) {
    return bytes_start_with(head, bytes_of_string("MZ"));
}
