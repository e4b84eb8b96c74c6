// Writes the text of files that other programs read. Each function returns the end of what it
// wrote, and adds no zero.
#ifndef PATCHES_WINMINE_RULES_ASCII_H
#define PATCHES_WINMINE_RULES_ASCII_H

char *put_text(char *out, const char *text, char after);

// `value` is not negative, and gets zeros in front up to `fewest` digits.
char *put_digits(char *out, int value, int fewest);
char *put_number(char *out, int value, int fewest_digits, char after);

#endif
