// Each function goes through the text one UTF-8 character at a time, and replaces the bytes that
// form none.
#include "report/escape.h"

#include <ctype.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

// The bytes of the well-formed character that starts the text, or 0.
static size_t character_length(Text text) {
  const unsigned char *const bytes = (const unsigned char *)text.data;
  if (bytes[0] < 0x80) {
    return bytes[0] != 0;
  }
  const size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
  if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > text.length) {
    return 0;
  }
  uint32_t code = bytes[0] & (0x7fU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80) {
      return 0;
    }
    code = code << 6 | (bytes[i] & 0x3fU);
  }
  static const uint32_t LEAST_OF_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  return code < LEAST_OF_LENGTH[length] || code > 0x10ffff || is_surrogate ? 0 : length;
}

static Text take_character(Text *rest) {
  const size_t length = character_length(*rest);
  const Text character = length ? text_slice(*rest, 0, length) : text_of(REPLACEMENT_CHARACTER);
  *rest = text_slice(*rest, length ? length : 1, rest->length);
  return character;
}

static Text take_printable(Text *rest) {
  const Text character = take_character(rest);
  const unsigned char first = (unsigned char)character.data[0];
  const bool is_control = (first < ' ' && first != '\t') || first == 0x7f ||
                          (first == 0xc2 && (unsigned char)character.data[1] < 0xa0);
  return is_control ? text_of(REPLACEMENT_CHARACTER) : character;
}

Text escape_utf8(Arena *arena, Text text) {
  Buffer out = {.arena = arena};
  buffer_reserve(&out, text.length);
  while (text.length > 0) {
    buffer_add(&out, take_character(&text));
  }
  return buffer_text(&out);
}

const char *escape_line(Arena *arena, Text text) {
  Buffer out = {.arena = arena};
  buffer_reserve(&out, text.length);
  while (text.length > 0) {
    buffer_add(&out, take_printable(&text));
  }
  return buffer_text(&out).data;
}

size_t escape_character_count(Text text) {
  size_t count = 0;
  for (; text.length > 0; count++) {
    take_character(&text);
  }
  return count;
}

json_t *escape_json(Arena *arena, Text text) {
  return json_string_nocheck(escape_utf8(arena, text).data);
}

static int add_dumped(const char *bytes, size_t size, void *out) {
  buffer_add(out, (Text){bytes, size});
  return 0;
}

void escape_add_json(Buffer *out, json_t *value, size_t flags) {
  json_dump_callback(value, add_dumped, out, flags);
  json_decref(value);
  buffer_add_char(out, '\n');
}

void escape_add_html(Buffer *out, Text text) {
  while (text.length > 0) {
    const Text character = take_printable(&text);
    if (strchr("&<>\"'", character.data[0])) {
      buffer_format(out, "&#%d;", character.data[0]);
    } else {
      buffer_add(out, character);
    }
  }
}

void escape_add_csv(Buffer *out, Text text) {
  buffer_add_char(out, '"');
  if (text.length > 0 && strchr("=+-@\t\r", text.data[0])) {
    buffer_add_char(out, '\'');
  }
  while (text.length > 0) {
    const Text character = take_printable(&text);
    buffer_add(out, text_is(character, "\"") ? text_of("\"\"") : character);
  }
  buffer_add_char(out, '"');
}

void escape_add_uri_path(Buffer *out, Text path) {
  for (size_t i = 0; i < path.length; i++) {
    const unsigned char byte = (unsigned char)path.data[i];
    if (byte != 0 && byte < 0x80 && (isalnum(byte) || strchr("-._~/", byte))) {
      buffer_add_char(out, (char)byte);
    } else {
      buffer_format(out, "%%%02X", byte);
    }
  }
}
