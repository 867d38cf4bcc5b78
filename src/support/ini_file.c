// inih does the parsing. It is fed line by line from here, which gives each setting its line
// number, lifts its limit on the length of a line, and lets keys be indented.
#include "support/ini_file.h"

#include "support/encoding.h"

#include <ctype.h>
#include <ini.h>

typedef struct {
  Arena *arena;
  IniSettings *settings;
  const char *comment_marks;
  Text rest;
  unsigned line;
  Text content;     // of that line, without indent and comment
  size_t key_depth; // the indent of the last key in this section, or SIZE_MAX
  bool continues;   // whether the line is indented further than that
} Reader;

static Text take_line(Text *rest) {
  size_t length = 0;
  while (length < rest->length && rest->data[length] != '\n' && rest->data[length] != '\r') {
    length++;
  }
  const Text line = text_slice(*rest, 0, length);
  const Text after = text_slice(*rest, length, rest->length);
  const size_t line_end = text_starts_with(after, "\r\n") ? 2 : after.length > 0;
  *rest = text_slice(after, line_end, after.length);
  return line;
}

static Text without_comment(Text line, const char *marks) {
  if (text_starts_with(line, "#") || text_starts_with(line, ";")) {
    return text_slice(line, 0, 0);
  }
  bool quoted = false;
  for (size_t i = 1; i < line.length; i++) {
    quoted ^= line.data[i - 1] == '"';
    if (!quoted && line.data[i] && strchr(marks, line.data[i]) &&
        isspace((unsigned char)line.data[i - 1])) {
      return text_slice(line, 0, i);
    }
  }
  return line;
}

static char *next_line(char *into, int size, void *context) {
  Reader *const reader = context;
  if (reader->rest.length == 0) {
    return NULL;
  }
  const Text line = take_line(&reader->rest);
  reader->line++;
  reader->content = text_trim(without_comment(text_trim(line), reader->comment_marks));
  const size_t depth = (size_t)(reader->content.data - line.data);
  reader->continues = depth > reader->key_depth;
  if (reader->content.length > 0 && !reader->continues) {
    reader->key_depth = reader->content.data[0] == '[' ? SIZE_MAX : depth;
  }
  snprintf(into, (size_t)size - 2, "%s%.*s", reader->continues ? " " : "",
           TEXT_ARGS(reader->content));
  return into;
}

static const char *plain_name(Arena *arena, const char *written) {
  char *const name = text_copy(arena, text_trim(text_of(written)));
  for (char *at = name; *at; at++) {
    *at = (char)(*at == '_' ? '-' : tolower((unsigned char)*at));
  }
  return name;
}

static int take_setting(void *context, const char *section, const char *key, const char *value) {
  (void)value; // It may have been cut short.
  Reader *const reader = context;
  Arena *const arena = reader->arena;
  const char *const content = text_copy(arena, reader->content);
  if (reader->continues && reader->settings->count > 0) {
    IniSetting *const last = &reader->settings->items[reader->settings->count - 1];
    last->value = string_format(arena, "%s%s%s", last->value, *last->value ? "\n" : "", content);
    return true;
  }
  const char *const separator = strpbrk(content, "=:");
  if (separator) {
    array_push(arena, reader->settings,
               (IniSetting){plain_name(arena, section), plain_name(arena, key),
                            text_copy(arena, text_trim(text_of(separator + 1))), reader->line});
  }
  return separator != NULL;
}

// Text that is copied from a web page brings these along.
static Text without_no_break_spaces(Arena *arena, Text text) {
  static const char NO_BREAK_SPACE[] = "\xc2\xa0";
  Buffer plain = {.arena = arena};
  while (text.length > 0) {
    const bool is_space = text_starts_with(text, NO_BREAK_SPACE);
    buffer_add(&plain, is_space ? text_of(" ") : text_slice(text, 0, 1));
    text = text_slice(text, is_space ? strlen(NO_BREAK_SPACE) : 1, text.length);
  }
  return buffer_text(&plain);
}

unsigned ini_file_parse(Arena *arena, Text content, const char *comment_marks,
                        IniSettings *settings) {
  Reader reader = {.arena = arena,
                   .settings = settings,
                   .comment_marks = comment_marks,
                   .rest = without_no_break_spaces(arena, encoding_plain(arena, content)),
                   .key_depth = SIZE_MAX};
  const int bad_line = ini_parse_stream(next_line, &reader, take_setting, &reader);
  return bad_line < 0 ? 1 : (unsigned)bad_line;
}

Text ini_file_unquote(Text value) {
  const bool quoted =
      value.length >= 2 && strchr("\"'", value.data[0]) &&
      memchr(value.data + 1, value.data[0], value.length - 1) == value.data + value.length - 1;
  return quoted ? text_slice(value, 1, value.length - 1) : value;
}

StringList ini_file_split(Arena *arena, const char *value, bool at_commas) {
  StringList items = {0};
  const char *start = value;
  bool quoted = false;
  size_t depth = 0;
  for (const char *at = value;; at++) {
    if (*at == '\0' || *at == '\n' || (*at == ',' && at_commas && !quoted && depth == 0)) {
      const Text item = ini_file_unquote(text_trim((Text){start, (size_t)(at - start)}));
      if (item.length > 0) {
        array_push(arena, &items, text_copy(arena, item));
      }
      if (*at == '\0') {
        return items;
      }
      start = at + 1;
      quoted = false;
      depth = 0;
    } else if (*at == '"') {
      quoted = !quoted;
    } else if (!quoted && strchr("([{", *at)) {
      depth++;
    } else if (!quoted && depth > 0 && strchr(")]}", *at)) {
      depth--;
    }
  }
}
