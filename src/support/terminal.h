// File names, source lines and what other programs print can hold any bytes. These functions keep
// such text from driving the terminal, or from starting a line of its own in a log.
#ifndef CU2HIP_SUPPORT_TERMINAL_H
#define CU2HIP_SUPPORT_TERMINAL_H

#include "support/text.h"

// Adds the text with a ? for each control character but the tab.
void terminal_add_text(Buffer *out, Text text);
// As terminal_add_text for the formatted text, and then ends the line.
__attribute__((format(printf, 2, 3))) void terminal_add_line(Buffer *out, const char *format, ...);
// Prints such a line on standard error.
__attribute__((format(printf, 1, 2))) void terminal_say(const char *format, ...);

#endif
