// Checks the compiled form of a menu, a dialog or a table of accelerators. Windows trusts these
// bytes, so a game with malformed ones loses its menu or crashes.
#ifndef PE_TEMPLATE_H
#define PE_TEMPLATE_H

#include "pe/base/bytes.h"

bool pe_is_menu(Bytes bytes);
bool pe_is_dialog(Bytes bytes);
bool pe_is_accelerators(Bytes bytes);

#endif
