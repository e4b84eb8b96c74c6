// Fills in texts, with numbers and dates as the system writes them. It comes with `needs words`.
#ifndef PATCHES_COMMON_FORMAT_H
#define PATCHES_COMMON_FORMAT_H

#include "patches/common/payload.h"

#include <stdarg.h>

// The placeholders are %s for a text, %d for an int, and %f for an int that counts hundredths and
// is not negative. Any other % stands for itself. What does not fit in `room` is cut off.
// Returns the length.
int format_text(WCHAR *out, int room, const WCHAR *format, ...);
int format_values(WCHAR *out, int room, const WCHAR *format, va_list values);

#define FORMAT(array, ...) format_text(array, COUNT_OF(array), __VA_ARGS__)

// `date` is year * 10000 + month * 100 + day.
void format_date(WCHAR *out, int room, int date);

// A date of two digits throughout, by which to measure a column.
enum { WIDE_DATE = 20281228 };

#endif
