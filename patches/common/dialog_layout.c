// The arrangements of controls that several dialogs have.
#include "patches/common/dialog.h"

enum { BUTTON_WIDTH = 50, BUTTON_HEIGHT = 14, BUTTON_PADDING = 10, COLUMN_GAP = 6 };

void dialog_add_question(const WCHAR *label, Control answer) {
    dialog_add((Control){LABEL, NO_ID, {DIALOG_MARGIN, answer.box.y + 2, 0, 0}, 0, label});
    answer.box.x = DIALOG_MARGIN + dialog_text_width(label) + DIALOG_GAP;
    dialog_add(answer);
}

static int width_of(const Button *button) {
    int width = dialog_text_width(button->text) + BUTTON_PADDING;
    return max(width, BUTTON_WIDTH);
}

void dialog_add_buttons(const Button *buttons, int count) {
    Box box = {dialog_right() + DIALOG_GAP, dialog_bottom() + DIALOG_MARGIN, 0, BUTTON_HEIGHT};
    for (int i = 0; i < count; i++) {
        box.x -= width_of(&buttons[i]) + DIALOG_GAP;
    }
    box.x = max(box.x, DIALOG_MARGIN);
    for (const Button *button = buttons; button < buttons + count; button++) {
        box.width = width_of(button);
        DWORD style = button->id == IDOK ? BS_DEFPUSHBUTTON : BS_PUSHBUTTON;
        dialog_add((Control){BUTTON, button->id, box, style, button->text});
        box.x += box.width + DIALOG_GAP;
    }
}

void dialog_widen(Column *column, const WCHAR *text) {
    int width = dialog_text_width(text);
    column->width = max(column->width, width);
}

int dialog_add_headings(Column *columns, int count, int x, int y) {
    for (Column *column = columns; column < columns + count; column++) {
        column->x = x;
        if (column->heading) {
            dialog_widen(column, column->heading);
            dialog_add_cell(column, NO_ID, y, column->heading);
        }
        x += column->width + COLUMN_GAP;
    }
    return x - COLUMN_GAP;
}

void dialog_add_cell(const Column *column, int id, int y, const WCHAR *text) {
    dialog_add(
        (Control){LABEL, id, {column->x, y, column->width, LABEL_HEIGHT}, column->style, text});
}
