// Walks each template from its first field to its last. Menus and dialogs each have an original
// form and an extended one, which a script writes as MENUEX and DIALOGEX.
#include "pe/template.h"

typedef struct {
    Bytes bytes;
    uint64_t at; // This is past the end once a field has not fitted.
} Walk;

static bool fits(const Walk *walk) {
    return walk->at <= walk->bytes.size;
}

static uint16_t take_u16(Walk *walk) {
    walk->at += 2;
    return bytes_u16(walk->bytes, walk->at - 2);
}

// A read past the end gives 0, so a text without a terminator ends there too.
static void skip_text(Walk *walk) {
    while (take_u16(walk) != 0) {
    }
}

static void skip_text_or_number(Walk *walk) {
    enum { NUMBER_FOLLOWS = 0xffff };
    if (bytes_u16(walk->bytes, walk->at) == NUMBER_FOLLOWS) {
        walk->at += 4;
    } else {
        skip_text(walk);
    }
}

// Compilers and editors may pad a template.
static bool is_at_end(const Walk *walk) {
    Bytes rest = bytes_from(walk->bytes, walk->at);
    return fits(walk) && (rest.size < 4 || bytes_are_zero(rest));
}

enum { MENU_HEADER = 4, MOST_MENU_DEPTH = 64 };
enum { ITEM_HAS_SUBMENU = 0x10, ITEM_IS_LAST = 0x80 };
enum { EXTENDED_ITEM_AT_FLAGS = 12, EXTENDED_ITEM_HAS_SUBMENU = 1, HELP_ID_SIZE = 4 };

// An item is its flags, an id unless it has a submenu, and its text.
static uint16_t take_item(Walk *walk) {
    uint16_t flags = take_u16(walk);
    if (!(flags & ITEM_HAS_SUBMENU)) {
        take_u16(walk);
    }
    skip_text(walk);
    return flags;
}

// Returns the flags as the original form has them.
static uint16_t take_extended_item(Walk *walk) {
    walk->at = align_up(walk->at, 4) + EXTENDED_ITEM_AT_FLAGS;
    uint16_t flags = take_u16(walk);
    skip_text(walk);
    if (!(flags & EXTENDED_ITEM_HAS_SUBMENU)) {
        return flags & ITEM_IS_LAST;
    }
    walk->at = align_up(walk->at, 4) + HELP_ID_SIZE;
    return (flags & ITEM_IS_LAST) | ITEM_HAS_SUBMENU;
}

// The items of a submenu follow the item that opens it.
static bool skip_items(Walk *walk, bool is_extended, int depth) {
    uint16_t flags = 0;
    while (!(flags & ITEM_IS_LAST)) {
        flags = is_extended ? take_extended_item(walk) : take_item(walk);
        if (!fits(walk) || depth > MOST_MENU_DEPTH) {
            return false;
        }
        if (flags & ITEM_HAS_SUBMENU && !skip_items(walk, is_extended, depth + 1)) {
            return false;
        }
    }
    return true;
}

bool pe_is_menu(Bytes bytes) {
    uint16_t version = bytes_u16(bytes, 0);
    Walk walk = {.bytes = bytes, .at = MENU_HEADER + (uint64_t)bytes_u16(bytes, 2)};
    if (version > 1) {
        return false;
    }
    bool has_no_items = walk.at == bytes.size;
    return has_no_items || (skip_items(&walk, version == 1, 0) && is_at_end(&walk));
}

// Where the two forms of a dialog differ. Each size is that of the fields before the first text.
typedef struct {
    uint32_t style_at;
    uint32_t count_at;
    uint32_t header_size;
    uint32_t font_size;
    uint32_t control_size;
} DialogForm;

bool pe_is_dialog(Bytes bytes) {
    enum { STYLE_HAS_FONT = 0x40 };
    static const DialogForm original = {
        .style_at = 0, .count_at = 8, .header_size = 18, .font_size = 2, .control_size = 18};
    static const DialogForm extended = {
        .style_at = 12, .count_at = 16, .header_size = 26, .font_size = 6, .control_size = 24};
    const DialogForm *form = bytes_u32(bytes, 0) == 0xffff0001 ? &extended : &original;
    Walk walk = {.bytes = bytes, .at = form->header_size};
    skip_text_or_number(&walk); // The menu.
    skip_text_or_number(&walk); // The window class.
    skip_text(&walk);           // The title.
    if (bytes_u32(bytes, form->style_at) & STYLE_HAS_FONT) {
        walk.at += form->font_size;
        skip_text(&walk);
    }
    for (uint32_t i = 0; i < bytes_u16(bytes, form->count_at) && fits(&walk); i++) {
        walk.at = align_up(walk.at, 4) + form->control_size;
        skip_text_or_number(&walk); // The control's class.
        skip_text_or_number(&walk); // Its text.
        uint16_t data_size = take_u16(&walk);
        walk.at += data_size;
    }
    return is_at_end(&walk);
}

// An entry is its flags, its key, its command, and two bytes of padding.
bool pe_is_accelerators(Bytes bytes) {
    enum { ENTRY_SIZE = 8, KEY_FLAGS = 0x1f, IS_LAST = 0x80 };
    Walk walk = {.bytes = bytes, .at = 0};
    uint16_t flags = 0;
    while (!(flags & IS_LAST)) {
        flags = bytes_u16(bytes, walk.at);
        walk.at += ENTRY_SIZE;
        if (!fits(&walk) || flags & ~(KEY_FLAGS | IS_LAST)) {
            return false;
        }
    }
    return is_at_end(&walk);
}
