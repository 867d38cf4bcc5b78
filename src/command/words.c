#include "command/words.h"

static bool is_one_of(char character, const char *set) {
  return character != '\0' && strchr(set, character) != NULL;
}

// Reads the word that starts at `at`, and returns where it ends.
static size_t read_word(Text text, size_t at, Buffer *word) {
  for (char quote = 0; at < text.length; at++) {
    const char character = text.data[at];
    const bool escapes = character == '\\' && quote != '\'' && at + 1 < text.length &&
                         (!quote || is_one_of(text.data[at + 1], "\"\\$`\n"));
    if (escapes) {
      if (text.data[++at] != '\n') {
        buffer_add_char(word, text.data[at]);
      }
    } else if (quote ? character == quote : is_one_of(character, "\"'")) {
      quote = (char)(quote ? 0 : character);
    } else if (character == '\n' || (!quote && is_one_of(character, " \t\r;&|()<>"))) {
      break; // A quote that is never closed, as in make's own messages, spoils only its line.
    } else {
      buffer_add_char(word, character);
    }
  }
  return at;
}

bool words_next_command(Arena *arena, Text *rest, StringList *words, bool *ends_line) {
  const Text text = *rest;
  bool redirected = false;
  size_t at = 0;
  *words = (StringList){0};
  while (at < text.length && !is_one_of(text.data[at], "\n;&|()")) {
    const Text ahead = text_slice(text, at, text.length);
    if (is_one_of(ahead.data[0], " \t\r")) {
      at++;
    } else if (text_starts_with(ahead, "\\\n")) {
      at += 2;
    } else if (is_one_of(ahead.data[0], "<>")) {
      redirected = true;
      at += text_starts_with(ahead, ">&") ? 2 : 1;
    } else if (ahead.data[0] == '#') {
      const char *const line_end = memchr(ahead.data, '\n', ahead.length);
      at = line_end ? (size_t)(line_end - text.data) : text.length;
    } else {
      Buffer word = {.arena = arena};
      at = read_word(text, at, &word);
      const bool is_descriptor = word.length == 1 && at < text.length && text.data[at] == '>';
      if (!redirected && !is_descriptor) {
        array_push(arena, words, buffer_text(&word).data);
      }
      redirected = false;
    }
  }
  *ends_line = at == text.length || text.data[at] == '\n';
  *rest = text_slice(text, at < text.length ? at + 1 : at, text.length);
  return text.length > 0;
}

void words_split(Arena *arena, Text text, StringList *words) {
  StringList command;
  for (bool ends_line; words_next_command(arena, &text, &command, &ends_line);) {
    words_append(arena, words, &command);
  }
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
