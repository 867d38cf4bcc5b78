// One function, read_word, knows the shell's quotes and backslashes. A script and a single command
// differ only in which characters end a word.
#include "command/words.h"

#include <ctype.h>

#define BLANKS " \t\r"

static bool is_one_of(char character, const char *set) {
  return character != '\0' && strchr(set, character) != NULL;
}

typedef struct {
  const char *value; // without its quotes
  size_t end;
  bool is_open; // a quote in it is never closed
} Word;

// Reads the word that starts at `at`. Outside quotes, it ends before one of `stops`.
static Word read_word(Arena *arena, Text text, size_t at, const char *stops) {
  Buffer word = {.arena = arena};
  char quote = 0;
  for (; at < text.length; at++) {
    const char character = text.data[at];
    const bool escapes = character == '\\' && quote != '\'' && at + 1 < text.length &&
                         (!quote || is_one_of(text.data[at + 1], "\"\\$`\n"));
    if (escapes) {
      if (text.data[++at] != '\n') {
        buffer_add_char(&word, text.data[at]);
      }
    } else if (quote ? character == quote : is_one_of(character, "\"'")) {
      quote = (char)(quote ? 0 : character);
    } else if (character == '\n' || (!quote && is_one_of(character, stops))) {
      break; // A quote that is never closed, as in make's own messages, spoils only its line.
    } else {
      buffer_add_char(&word, character);
    }
  }
  return (Word){buffer_text(&word).data, at, quote != 0};
}

// The length of the blank, the continued line end or the comment that starts the text; else 0.
static size_t gap_length(Text text) {
  if (text.data[0] == '#') {
    const char *const line_end = memchr(text.data, '\n', text.length);
    return line_end ? (size_t)(line_end - text.data) : text.length;
  }
  return text_starts_with(text, "\\\n") ? 2 : is_one_of(text.data[0], BLANKS);
}

bool words_next_command(Arena *arena, Text *rest, StringList *words, bool *ends_line) {
  const Text text = *rest;
  bool redirected = false;
  size_t at = 0;
  *words = (StringList){0};
  while (at < text.length && !is_one_of(text.data[at], "\n;&|()")) {
    const Text ahead = text_slice(text, at, text.length);
    const size_t gap = gap_length(ahead);
    if (gap > 0) {
      at += gap;
    } else if (is_one_of(ahead.data[0], "<>")) {
      redirected = true;
      at += text_starts_with(ahead, ">&") ? 2 : 1;
    } else {
      const Word word = read_word(arena, text, at, BLANKS ";&|()<>");
      at = word.end;
      const bool is_descriptor =
          strlen(word.value) == 1 && at < text.length && text.data[at] == '>';
      if (!redirected && !is_descriptor) {
        array_push(arena, words, word.value);
      }
      redirected = false;
    }
  }
  *ends_line = at == text.length || text.data[at] == '\n';
  *rest = text_slice(text, at < text.length ? at + 1 : at, text.length);
  return text.length > 0;
}

const char *words_split(Arena *arena, Text text, StringList *words) {
  const char *trouble = NULL;
  for (size_t at = 0; at < text.length;) {
    const size_t gap = text.data[at] == '\n' ? 1 : gap_length(text_slice(text, at, text.length));
    if (gap > 0) {
      at += gap;
      continue;
    }
    const Word word = read_word(arena, text, at, BLANKS);
    if (word.is_open) {
      trouble = "a quote is never closed";
    } else if (text_among(text_slice(text, at, word.end), "< > >> 2> 2>&1 &> | || & && ;")) {
      trouble = string_format(arena, "'%s' is an operator of the shell", word.value);
    }
    array_push(arena, words, word.value);
    at = word.end;
  }
  return trouble;
}

const char *words_quote(Arena *arena, const char *word) {
  bool is_plain = *word != '\0';
  bool has_control = false;
  for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
    is_plain &= isalnum(*at) || *at >= 0x80 || is_one_of((char)*at, "%+,-./:=@_");
    has_control |= iscntrl(*at) != 0;
  }
  if (is_plain) {
    return word;
  }
  // Only $'...' can spell a control character, which must not reach the terminal itself.
  Buffer out = {.arena = arena};
  buffer_add_string(&out, has_control ? "$'" : "'");
  for (const unsigned char *at = (const unsigned char *)word; *at; at++) {
    if (has_control && (iscntrl(*at) || *at == '\'' || *at == '\\')) {
      buffer_format(&out, "\\%03o", *at);
    } else if (*at == '\'') {
      buffer_add_string(&out, "'\\''");
    } else {
      buffer_add_char(&out, (char)*at);
    }
  }
  buffer_add_char(&out, '\'');
  return buffer_text(&out).data;
}

void words_append(Arena *arena, StringList *words, const StringList *more) {
  for (size_t i = 0; i < more->count; i++) {
    array_push(arena, words, more->items[i]);
  }
}

void words_add_all(Arena *arena, StringList *words, const char *const *until_null) {
  for (; *until_null; until_null++) {
    array_push(arena, words, *until_null);
  }
}

const char *words_join(Arena *arena, const StringList *words) {
  Buffer out = {.arena = arena};
  for (size_t i = 0; i < words->count; i++) {
    buffer_format(&out, "%s%s", i ? " " : "", words->items[i]);
  }
  return buffer_text(&out).data;
}
