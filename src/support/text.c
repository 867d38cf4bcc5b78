// These are the searches, copies and formatting that work on a length, where the C library's need a
// NUL.
#include "support/text.h"

#include <ctype.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

// memchr is several times faster than memmem, so the search goes by the part's last byte.
const char *text_find(Text text, const char *part) {
  if (!*part) {
    return text.data;
  }
  const size_t before = strlen(part) - 1;
  for (size_t at = before; at < text.length; at++) {
    const char *const last = memchr(text.data + at, part[before], text.length - at);
    if (!last) {
      break;
    }
    if (*(last - before) == *part && memcmp(last - before, part, before) == 0) {
      return last - before;
    }
    at = (size_t)(last - text.data);
  }
  return NULL;
}

bool text_contains(Text text, const char *part) {
  return text_find(text, part) != NULL;
}

bool text_among(Text text, const char *words) {
  if (text.length == 0) {
    return false;
  }
  for (const char *at = words; text.data[0] && (at = strchr(at, text.data[0])); at++) {
    if ((at == words || at[-1] == ' ') && strncmp(at, text.data, text.length) == 0 &&
        strcspn(at, " ") == text.length) {
      return true;
    }
  }
  return false;
}

Text text_trim(Text text) {
  while (text.length > 0 && isspace((unsigned char)text.data[0])) {
    text = text_slice(text, 1, text.length);
  }
  while (text.length > 0 && isspace((unsigned char)text.data[text.length - 1])) {
    text.length--;
  }
  return text;
}

bool text_split(Text *rest, char separator, Text *piece) {
  if (rest->length == 0) {
    return false;
  }
  const char *const found = memchr(rest->data, separator, rest->length);
  const size_t length = found ? (size_t)(found - rest->data) : rest->length;
  *piece = text_slice(*rest, 0, length);
  *rest = text_slice(*rest, found ? length + 1 : length, rest->length);
  return true;
}

uint64_t text_hash(Text text) {
  return XXH3_64bits(text.data ? text.data : "", text.length);
}

size_t text_distance(Text a, Text b) {
  enum { LONGEST_NAME = 127 };
  if (b.length > LONGEST_NAME) {
    return a.length > b.length ? a.length : b.length;
  }
  size_t row[LONGEST_NAME + 1];
  for (size_t column = 0; column <= b.length; column++) {
    row[column] = column;
  }
  for (size_t line = 0; line < a.length; line++) {
    size_t diagonal = row[0]++;
    for (size_t column = 0; column < b.length; column++) {
      const bool same =
          tolower((unsigned char)a.data[line]) == tolower((unsigned char)b.data[column]);
      const size_t changed = diagonal + !same;
      diagonal = row[column + 1];
      const size_t skipped = (diagonal < row[column] ? diagonal : row[column]) + 1;
      row[column + 1] = changed < skipped ? changed : skipped;
    }
  }
  return row[b.length];
}

char *text_copy(Arena *arena, Text text) {
  char *const copy = arena_grow(arena, NULL, 0, text.length + 1);
  if (text.length > 0) {
    memcpy(copy, text.data, text.length);
  }
  copy[text.length] = '\0';
  return copy;
}

char *string_copy(Arena *arena, const char *string) {
  return text_copy(arena, text_of(string));
}

__attribute__((format(printf, 2, 0))) static void buffer_vformat(Buffer *buffer, const char *format,
                                                                 va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  const int measured = vsnprintf(NULL, 0, format, again);
  va_end(again);
  const size_t length = measured > 0 ? (size_t)measured : 0;
  buffer_reserve(buffer, length);
  vsnprintf(buffer->data + buffer->length, length + 1, format, arguments);
  buffer->length += length;
}

char *string_vformat(Arena *arena, const char *format, va_list arguments) {
  Buffer buffer = {.arena = arena};
  buffer_vformat(&buffer, format, arguments);
  return buffer.data;
}

char *string_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *const string = string_vformat(arena, format, arguments);
  va_end(arguments);
  return string;
}

bool string_list_has(const StringList *list, const char *string) {
  for (size_t i = 0; i < list->count; i++) {
    if (string_is(list->items[i], string)) {
      return true;
    }
  }
  return false;
}

void string_list_add(Arena *arena, StringList *list, const char *string) {
  if (!string_list_has(list, string)) {
    array_push(arena, list, string);
  }
}

static int compare_strings(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void string_list_sort(StringList *list) {
  array_sort(list, compare_strings);
}

void buffer_reserve(Buffer *buffer, size_t more) {
  const size_t needed = buffer->length + more + 1;
  if (!buffer->data || needed > buffer->capacity) {
    const size_t capacity = needed > buffer->capacity * 2 ? needed : buffer->capacity * 2;
    buffer->data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
  }
}

void buffer_add(Buffer *buffer, Text text) {
  if (text.length > 0) {
    buffer_reserve(buffer, text.length);
    memcpy(buffer->data + buffer->length, text.data, text.length);
    buffer->length += text.length;
  }
}

void buffer_add_string(Buffer *buffer, const char *string) {
  buffer_add(buffer, text_of(string));
}

void buffer_add_char(Buffer *buffer, char character) {
  buffer_add(buffer, (Text){&character, 1});
}

void buffer_format(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vformat(buffer, format, arguments);
  va_end(arguments);
}

Text buffer_text(Buffer *buffer) {
  buffer_reserve(buffer, 0);
  buffer->data[buffer->length] = '\0';
  return (Text){buffer->data, buffer->length};
}
