// A .res file with a menu and a dialog in both their forms, and accelerators.
#ifndef TESTS_SUPPORT_TEMPLATES_H
#define TESTS_SUPPORT_TEMPLATES_H

#include "pe/base/bytes.h"

extern const Bytes compiled_templates;

#endif
