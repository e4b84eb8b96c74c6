// The signatures of the containers that people have.
#include "patcher/media/formats.h"

#define SIGNATURE(string) \
    { (const uint8_t *)(string), sizeof(string) - 1 }

#define WINDOWS_11_OPENS                                                                    \
    "Unpack it first, and use the files that it gives. Windows 11 opens it by itself, and " \
    "elsewhere 7-Zip does."
#define OPEN_DISK                                                                           \
    "Open it with a program such as 7-Zip, or start its machine, and copy the game out of " \
    "WINDOWS\\system32."

// The first that fits counts. A disc that can be started has a hard disk's signature too.
static const Format formats[] = {
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\3\4")},
    {"a cabinet", read_cabinet, NULL, 0, SIGNATURE("MSCF")},
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\5\6")},
    {"a zip archive", read_zip, NULL, 0, SIGNATURE("PK\7\10")},
    {"a compressed file", read_szdd, NULL, 0, SIGNATURE("SZDD")},
    {"a 7-Zip archive", NULL, WINDOWS_11_OPENS, 0, SIGNATURE("7z\xbc\xaf")},
    {"a RAR archive", NULL, WINDOWS_11_OPENS, 0, SIGNATURE("Rar!")},
    {"a gzip archive", NULL, UNPACK_FIRST, 0, SIGNATURE("\x1f\x8b")},
    {"a bzip2 archive", NULL, UNPACK_FIRST, 0, SIGNATURE("BZh")},
    {"an xz archive", NULL, UNPACK_FIRST, 0,
     SIGNATURE("\xfd"
               "7zXZ")},
    {"a tar archive", NULL, UNPACK_FIRST, 257, SIGNATURE("ustar")},
    {"a Windows image (WIM)", NULL,
     "Only Windows Vista and later come in those, and their games are other programs. Use a disc "
     "of Windows NT, 2000 or XP. If it is a backup of one of those, unpack it with 7-Zip.",
     0, SIGNATURE("MSWIM\0\0\0")},
    {"an installer (MSI), or a document in the same format", NULL, UNPACK_FIRST, 0,
     SIGNATURE("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")},
    {"part of an InstallShield installer", NULL,
     "Run the installer, and use the folder that it makes.", 0, SIGNATURE("ISc(")},
    {"a virtual disk (VHD)", NULL, OPEN_DISK, 0, SIGNATURE("conectix")},
    {"a virtual disk (VHDX)", NULL, OPEN_DISK, 0, SIGNATURE("vhdxfile")},
    {"a virtual disk (VMDK)", NULL, OPEN_DISK, 0, SIGNATURE("KDMV")},
    {"a virtual disk (VMDK)", NULL, OPEN_DISK, 0, SIGNATURE("# Disk DescriptorFile")},
    {"a virtual disk (VDI)", NULL, OPEN_DISK, 64, SIGNATURE("\x7f\x10\xda\xbe")},
    {"a virtual disk (QCOW)", NULL, OPEN_DISK, 0, SIGNATURE("QFI\xfb")},
    {"a KWAJ file", NULL,
     "Only the discs of MS-DOS and 16-bit Windows have those, and their games cannot be patched. "
     "Use a disc of Windows NT, 2000 or XP.",
     0, SIGNATURE("KWAJ")},
    {"a zisofs file", NULL, "Open its disc image as a drive on Linux, and use that folder.", 0,
     SIGNATURE("\x37\xe4\x53\x96\xc9\xdb\xd6\x07")},
    {"a raw disc image", read_raw_disc, NULL, 0,
     SIGNATURE("\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0")},
    {"a disc image", read_disc, NULL, 0x8001, SIGNATURE("CD001")},
    {"a disc image that has only UDF files", NULL, OPEN_AS_DRIVE, 0x8001, SIGNATURE("BEA01")},
    {"a virtual disk, or the image of a hard or floppy disk", NULL, OPEN_DISK, 510,
     SIGNATURE("\x55\xaa")},
};

const Format *const zip_format = &formats[0];
const Format *const cabinet_format = &formats[1];

static const Format nero_format = {.name = "a Nero disc image", .read = read_raw_disc};

bool is_disc(const Format *format) {
    return format->read == read_disc || format->read == read_raw_disc;
}

const Format *find_format(Bytes head) {
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (bytes_start_with(bytes_from(head, format->at), format->signature)) {
            return format;
        }
    }
    return NULL;
}

const Format *find_format_of(Context *context, Extent file, Bytes head) {
    if (head.size == FORMAT_HEAD_SIZE && bytes_are_zero(head) && has_nero_gap(context, file)) {
        return &nero_format;
    }
    return find_format(head);
}

bool is_program(Bytes head) {
    return bytes_start_with(head, bytes_of_string("MZ"));
}

static bool is_web_page(Bytes head) {
    char storage[1024];
    Text start = text_in(storage, sizeof storage);
    text_format(&start, "%.*s", (int)bytes_limit(head, sizeof storage).size,
                (const char *)head.data);
    return string_holds_like(storage, "<!doctype html") || string_holds_like(storage, "<html");
}

const char *explain_other_file(Bytes head) {
    if (!head.size) {
        return "It is empty. Copy the game again.";
    }
    if (bytes_start_with(head, bytes_of("L\0\0\0\1\x14\2\0", 8))) {
        return "It is a shortcut. Patch the program that it points to: see Target in its "
               "Properties.";
    }
    if (bytes_start_with(head, bytes_of_string("version https://git-lfs."))) {
        return "It is a Git LFS pointer, a few lines of text that stand in for the real file. "
               "Download it again, with the download button on the file's own page.";
    }
    if (is_web_page(head)) {
        return "It is a saved web page, and not the file that the page offers. Download it again, "
               "with the download button on that page.";
    }
    return "It is not a Windows program, nor a disc image or archive. Give the game's own .exe "
           "file, or the disc, folder or zip that has it.";
}
