// Reads an INI file into a list of settings. .cu2hip.ini and cu2hip-verify.ini both go through
// here, and their callers give the settings a meaning.
#ifndef CU2HIP_SUPPORT_INI_FILE_H
#define CU2HIP_SUPPORT_INI_FILE_H

#include "support/text.h"

typedef struct {
  const char *section; // "" before the first one
  const char *key;     // both are in lower case, with "-" for "_"
  const char *value;   // lines that continue it follow a "\n"
  unsigned line;
} IniSetting;

typedef ARRAY(IniSetting) IniSettings;

// Takes the file's bytes. A line that starts with # or ; is a comment, and so is the rest of a line
// from one of `comment_marks` that follows a space outside double quotes.
// Returns 0, or the first line that is neither a section, a setting nor a comment.
unsigned ini_file_parse(Arena *arena, Text content, const char *comment_marks,
                        IniSettings *settings);

// A value without the quotes around it, if it has some.
Text ini_file_unquote(Text value);
// A value's items. Line ends part them, and with `at_commas` so do commas outside quotes and
// brackets.
StringList ini_file_split(Arena *arena, const char *value, bool at_commas);

#endif
