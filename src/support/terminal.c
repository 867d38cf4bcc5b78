// The control characters are those of ASCII, and those from U+0080 to U+009F in UTF-8. Other bytes
// pass as they are, since a terminal may use the same older encoding as the source.
#include "support/terminal.h"

#include <stdio.h>

// The length of the control character that starts the text; 0 if it starts otherwise.
static size_t control_length(Text text) {
  const unsigned char *const bytes = (const unsigned char *)text.data;
  if (text.length > 1 && bytes[0] == 0xc2 && bytes[1] >= 0x80 && bytes[1] < 0xa0) {
    return 2;
  }
  return (bytes[0] < ' ' && bytes[0] != '\t') || bytes[0] == 0x7f;
}

void terminal_add_text(Buffer *out, Text text) {
  size_t start = 0;
  for (size_t at = 0; at < text.length; at++) {
    const size_t length = control_length(text_slice(text, at, text.length));
    if (length > 0) {
      buffer_add(out, text_slice(text, start, at));
      buffer_add_char(out, '?');
      start = at + length;
    }
  }
  buffer_add(out, text_slice(text, start, text.length));
}

__attribute__((format(printf, 2, 0))) static void add_line(Buffer *out, const char *format,
                                                           va_list arguments) {
  terminal_add_text(out, text_of(string_vformat(out->arena, format, arguments)));
  buffer_add_char(out, '\n');
}

void terminal_add_line(Buffer *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_line(out, format, arguments);
  va_end(arguments);
}

void terminal_say(const char *format, ...) {
  Buffer out = {.arena = arena_create()};
  va_list arguments;
  va_start(arguments, format);
  add_line(&out, format, arguments);
  va_end(arguments);
  fputs(buffer_text(&out).data, stderr);
  arena_destroy(out.arena);
}
