// A list view with check boxes. A heading is a row that has none.
#include "patcher/windows/checklist.h"

#include <commctrl.h>

enum { NO_BOX, UNTICKED, TICKED };

typedef struct {
    const Job *job;
    const Patch *patch; // NULL for a heading.
    bool is_title;
} Row;

static HFONT bold;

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

static const Row *row_at(HWND list, int at) {
    LVITEMW item = {.mask = LVIF_PARAM, .iItem = at};
    SendMessageW(list, LVM_GETITEMW, 0, (LPARAM)&item);
    return (const Row *)item.lParam;
}

static void set_box(HWND list, int at, UINT box) {
    LVITEMW item = {.state = INDEXTOSTATEIMAGEMASK(box), .stateMask = LVIS_STATEIMAGEMASK};
    SendMessageW(list, LVM_SETITEMSTATE, (WPARAM)at, (LPARAM)&item);
}

static void add_row(Context *context, HWND list, Row row, UINT box, const char *first,
                    const char *second) {
    Row *kept = allocate(context, 1, sizeof *kept);
    if (!kept) {
        return;
    }
    *kept = row;
    LVITEMW item = {.mask = LVIF_TEXT | LVIF_PARAM,
                    .iItem = row_count(list),
                    .pszText = (WCHAR *)to_wide(context, first),
                    .lParam = (LPARAM)kept};
    SendMessageW(list, LVM_INSERTITEMW, 0, (LPARAM)&item);
    item.iSubItem = 1;
    item.pszText = (WCHAR *)to_wide(context, second);
    SendMessageW(list, LVM_SETITEMTEXTW, (WPARAM)item.iItem, (LPARAM)&item);
    set_box(list, item.iItem, box);
}

void checklist_add(Context *context, HWND list, const Catalog *catalog, const Job *job) {
    add_row(context, list, (Row){.job = job, .patch = NULL, .is_title = true}, NO_BOX,
            job->game->title, job->original.build->description);
    Strings applied = job->selected.candidate->identity->label.patches;
    Patches patches = offered_patches(context, catalog, job);
    const char *heading = "";
    for (size_t i = 0; i < patches.count; i++) {
        const Patch *patch = patches.items[i];
        if (!strings_equal(heading, group_title(job->game, patch))) {
            heading = group_title(job->game, patch);
            add_row(context, list, (Row){.job = job}, NO_BOX, heading, "");
        }
        bool is_ticked =
            !applied.count || !patch->is_built_in || strings_hold(applied, patch->name);
        add_row(context, list, (Row){.job = job, .patch = patch, .is_title = false},
                is_ticked ? TICKED : UNTICKED, patch->name, patch->summary);
    }
}

void checklist_tick_defaults(HWND list) {
    for (int i = 0; i < row_count(list); i++) {
        const Patch *patch = row_at(list, i)->patch;
        if (patch) {
            set_box(list, i, patch->is_default ? TICKED : UNTICKED);
        }
    }
}

Strings checklist_ticked(Context *context, HWND list, const Job *job) {
    Strings names = {0};
    for (int i = 0; i < row_count(list); i++) {
        const Row *row = row_at(list, i);
        if (row->job == job && row->patch &&
            SendMessageW(list, LVM_GETITEMSTATE, (WPARAM)i, LVIS_STATEIMAGEMASK) ==
                INDEXTOSTATEIMAGEMASK(TICKED)) {
            APPEND(context, names, row->patch->name);
        }
    }
    return names;
}

static LRESULT style_row(NMLVCUSTOMDRAW *drawing) {
    const Row *row = (const Row *)drawing->nmcd.lItemlParam;
    if (drawing->nmcd.dwDrawStage != CDDS_ITEMPREPAINT) {
        return CDRF_NOTIFYITEMDRAW;
    }
    if (row->is_title) {
        drawing->clrTextBk = GetSysColor(COLOR_BTNFACE);
    }
    if (!row->patch) {
        SelectObject(drawing->nmcd.hdc, bold);
    }
    return CDRF_NEWFONT;
}

LRESULT checklist_notified(NMHDR *notice) {
    if (notice->code == (UINT)NM_CUSTOMDRAW) {
        return style_row((NMLVCUSTOMDRAW *)notice);
    }
    // A click or the space bar would give a heading a box.
    const NMLISTVIEW *change = (const NMLISTVIEW *)notice;
    return notice->code == (UINT)LVN_ITEMCHANGING && change->uNewState & LVIS_STATEIMAGEMASK &&
           change->iItem >= 0 && !row_at(notice->hwndFrom, change->iItem)->patch;
}
