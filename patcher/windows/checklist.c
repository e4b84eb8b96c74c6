// A list view with check boxes. Each row holds its patch, and a heading has neither.
#include "patcher/windows/checklist.h"

#include "patcher/front/os.h"
#include "patcher/session/choices.h"
#include "patcher/session/view.h"

#include <commctrl.h>

enum { NO_BOX, UNTICKED, TICKED };

static HFONT bold;
static bool is_drawing; // The boxes that change meanwhile are not the player's doing.

void checklist_start(HWND list) {
    SendMessageW(list, LVM_SETEXTENDEDLISTVIEWSTYLE, 0,
                 LVS_EX_CHECKBOXES | LVS_EX_FULLROWSELECT | LVS_EX_LABELTIP);
    RECT room;
    GetClientRect(list, &room);
    int width = room.right - GetSystemMetrics(SM_CXVSCROLL);
    LVCOLUMNW names = {.mask = LVCF_WIDTH, .cx = width / 4};
    LVCOLUMNW summaries = {.mask = LVCF_WIDTH, .cx = width - names.cx};
    SendMessageW(list, LVM_INSERTCOLUMNW, 0, (LPARAM)&names);
    SendMessageW(list, LVM_INSERTCOLUMNW, 1, (LPARAM)&summaries);
    LOGFONTW font;
    GetObjectW((HFONT)SendMessageW(list, WM_GETFONT, 0, 0), sizeof font, &font);
    font.lfWeight = FW_BOLD;
    bold = CreateFontIndirectW(&font);
}

void checklist_clear(HWND list) {
    SendMessageW(list, LVM_DELETEALLITEMS, 0, 0);
}

static int row_count(HWND list) {
    return (int)SendMessageW(list, LVM_GETITEMCOUNT, 0, 0);
}

static const Patch *patch_at(HWND list, int at) {
    LVITEMW item = {.mask = LVIF_PARAM, .iItem = at};
    SendMessageW(list, LVM_GETITEMW, 0, (LPARAM)&item);
    return (const Patch *)item.lParam;
}

static void add_row(Context *context, HWND list, const Patch *patch, const char *first,
                    const char *second) {
    LVITEMW item = {.mask = LVIF_TEXT | LVIF_PARAM,
                    .iItem = row_count(list),
                    .pszText = (WCHAR *)to_wide(context, first),
                    .lParam = (LPARAM)patch};
    SendMessageW(list, LVM_INSERTITEMW, 0, (LPARAM)&item);
    item.iSubItem = 1;
    item.pszText = (WCHAR *)to_wide(context, second);
    SendMessageW(list, LVM_SETITEMTEXTW, (WPARAM)item.iItem, (LPARAM)&item);
}

void checklist_fill(HWND list, const Session *session, const FoundGame *game) {
    Context scratch;
    context_open(&scratch, os_allocator());
    is_drawing = true;
    const char *heading = "";
    for (size_t i = 0; i < game->offered.count; i++) {
        const Patch *patch = game->offered.items[i];
        if (!strings_equal(heading, group_title(game->job->game, patch))) {
            heading = group_title(game->job->game, patch);
            add_row(&scratch, list, NULL, heading, "");
        }
        add_row(&scratch, list, patch, title_of(patch), patch->summary);
    }
    context_close(&scratch);
    checklist_show_ticks(list, session, game);
}

void checklist_show_ticks(HWND list, const Session *session, const FoundGame *game) {
    is_drawing = true;
    for (int i = 0; i < row_count(list); i++) {
        const Patch *patch = patch_at(list, i);
        UINT box = NO_BOX;
        if (patch) {
            box = is_ticked(session, game, patch) ? TICKED : UNTICKED;
        }
        LVITEMW item = {.state = INDEXTOSTATEIMAGEMASK(box), .stateMask = LVIS_STATEIMAGEMASK};
        SendMessageW(list, LVM_SETITEMSTATE, (WPARAM)i, (LPARAM)&item);
    }
    is_drawing = false;
}

// Whether the notice has this code, and is about the player's change of a box.
static bool is_about_box(const NMHDR *notice, UINT code) {
    const NMLISTVIEW *change = (const NMLISTVIEW *)notice;
    return notice->code == code && !is_drawing && change->iItem >= 0 &&
           change->uNewState & LVIS_STATEIMAGEMASK;
}

const Patch *checklist_changed(const NMHDR *notice, bool *is_on) {
    if (!is_about_box(notice, LVN_ITEMCHANGED)) {
        return NULL;
    }
    const NMLISTVIEW *change = (const NMLISTVIEW *)notice;
    *is_on = (change->uNewState & LVIS_STATEIMAGEMASK) == INDEXTOSTATEIMAGEMASK(TICKED);
    return patch_at(notice->hwndFrom, change->iItem);
}

static LRESULT style_row(NMLVCUSTOMDRAW *drawing) {
    if (drawing->nmcd.dwDrawStage != CDDS_ITEMPREPAINT) {
        return CDRF_NOTIFYITEMDRAW;
    }
    if (!drawing->nmcd.lItemlParam) {
        SelectObject(drawing->nmcd.hdc, bold);
    }
    return CDRF_NEWFONT;
}

LRESULT checklist_notified(NMHDR *notice) {
    if (notice->code == (UINT)NM_CUSTOMDRAW) {
        return style_row((NMLVCUSTOMDRAW *)notice);
    }
    // A click or the space bar would give a heading a box.
    return is_about_box(notice, LVN_ITEMCHANGING) &&
           !patch_at(notice->hwndFrom, ((const NMLISTVIEW *)notice)->iItem);
}
