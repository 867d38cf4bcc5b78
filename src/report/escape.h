// File names and source text are any bytes. These keep them plain text in each output format.
#ifndef CU2HIP_REPORT_ESCAPE_H
#define CU2HIP_REPORT_ESCAPE_H

#include "support/text.h"

#include <jansson.h>

// Valid UTF-8, NUL-terminated: U+FFFD stands for a NUL and for each byte of no character.
Text escape_utf8(Arena *arena, Text text);
// As escape_utf8, and U+FFFD also stands for each control character but the tab.
const char *escape_line(Arena *arena, Text text);
// The number of characters that escape_utf8 makes of it.
size_t escape_character_count(Text text);

json_t *escape_json(Arena *arena, Text text);
// Adds the value with a line end, and releases it.
void escape_add_json(Buffer *out, json_t *value, size_t flags);

// For element content and quoted attributes.
void escape_add_html(Buffer *out, Text text);
// One quoted cell, which no spreadsheet takes for a formula.
void escape_add_csv(Buffer *out, Text text);
// Percent-encoded, but for its slashes.
void escape_add_uri_path(Buffer *out, Text path);

#endif
