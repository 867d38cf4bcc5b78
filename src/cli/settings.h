// The text of an INI file as a list of settings. config.h gives them their meaning.
#ifndef CU2HIP_CLI_SETTINGS_H
#define CU2HIP_CLI_SETTINGS_H

#include "support/text.h"

typedef struct {
  const char *section; // "" before the first one
  const char *key;     // both are in lower case, with "-" for "_"
  const char *value;   // lines that continue it follow a "\n"
  unsigned line;
} Setting;

typedef ARRAY(Setting) Settings;

// Takes UTF-8. Returns 0, or the first line that is neither a section, a setting nor a comment.
unsigned settings_parse(Arena *arena, Text text, Settings *settings);

// A value without the quotes around it, if it has some.
Text settings_unquote(Text value);
// A value's items. Line ends part them, and with `at_commas` so do commas outside quotes and
// brackets.
StringList settings_split(Arena *arena, const char *value, bool at_commas);

#endif
