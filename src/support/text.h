// A Text is a borrowed range of bytes, and a Buffer builds a string in an arena.
#ifndef CU2HIP_SUPPORT_TEXT_H
#define CU2HIP_SUPPORT_TEXT_H

#include "support/array.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Any bytes, NUL included. It owns nothing.
typedef struct {
  const char *data;
  size_t length;
} Text;

// printf("%.*s", TEXT_ARGS(text))
#define TEXT_ARGS(text) (int)(text).length, (text).data

static inline Text text_of(const char *string) {
  return (Text){string, strlen(string)};
}

static inline Text text_slice(Text text, size_t start, size_t end) {
  return (Text){text.data + start, end - start};
}

static inline bool text_equal(Text a, Text b) {
  return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool text_is(Text text, const char *string) {
  return text_equal(text, text_of(string));
}

static inline bool string_is(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

// Inline, so that a literal's length is known when compiling.
static inline bool text_starts_with(Text text, const char *prefix) {
  const Text wanted = text_of(prefix);
  return text.length >= wanted.length && text_equal(text_slice(text, 0, wanted.length), wanted);
}

static inline bool text_ends_with(Text text, const char *suffix) {
  const Text wanted = text_of(suffix);
  return text.length >= wanted.length &&
         text_equal(text_slice(text, text.length - wanted.length, text.length), wanted);
}

// Where `part` first starts, or NULL.
const char *text_find(Text text, const char *part);
bool text_contains(Text text, const char *part);
// Whether `text` is one of the space-separated `words`.
bool text_among(Text text, const char *words);
Text text_trim(Text text);
// Takes what stands before the next `separator` off `rest`. False once nothing is left.
bool text_split(Text *rest, char separator, Text *piece);
// Stable across runs and machines, so it may be stored in files.
uint64_t text_hash(Text text);
// The number of single-character changes between two names, ignoring case: for "did you mean".
size_t text_distance(Text a, Text b);

__attribute__((returns_nonnull)) char *text_copy(Arena *arena, Text text);
__attribute__((returns_nonnull)) char *string_copy(Arena *arena, const char *string);
__attribute__((format(printf, 2, 3), returns_nonnull)) char *string_format(Arena *arena,
                                                                           const char *format, ...);
__attribute__((format(printf, 2, 0), returns_nonnull)) char *
string_vformat(Arena *arena, const char *format, va_list arguments);

bool string_list_has(const StringList *list, const char *string);
// Appends `string` unless the list has it.
void string_list_add(Arena *arena, StringList *list, const char *string);
void string_list_sort(StringList *list);

// A string under construction: `Buffer out = {.arena = arena};`
typedef struct {
  Arena *arena;
  char *data;
  size_t length;
  size_t capacity;
} Buffer;

void buffer_reserve(Buffer *buffer, size_t more);
void buffer_add(Buffer *buffer, Text text);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_add_char(Buffer *buffer, char character);
__attribute__((format(printf, 2, 3))) void buffer_format(Buffer *buffer, const char *format, ...);
// What has been added so far, followed by a NUL. Adding more may move it.
Text buffer_text(Buffer *buffer);

#endif
