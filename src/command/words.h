// Splits command lines into words as a shell would, without expanding or running anything.
#ifndef CU2HIP_COMMAND_WORDS_H
#define CU2HIP_COMMAND_WORDS_H

#include "support/text.h"

// Takes the next simple command off `rest`, less its redirections. `ends_line` tells whether its
// line is over, since make starts a new shell for each. False once nothing is left.
bool words_next_command(Arena *arena, Text *rest, StringList *words, bool *ends_line);

// Appends the words of one command that no shell will run, so that ( & ; and the like are plain
// characters. Returns NULL, or what in the text a shell would have read otherwise: a quote that is
// never closed, or an operator that stands alone. The words are appended either way.
const char *words_split(Arena *arena, Text text, StringList *words);

// The word as it must be typed for a shell to read it back.
const char *words_quote(Arena *arena, const char *word);

void words_append(Arena *arena, StringList *words, const StringList *more);
// words_add(arena, &words, "-o", name) appends each string.
#define words_add(arena, words, ...)                                                               \
  words_add_all((arena), (words), (const char *const[]){__VA_ARGS__, NULL})
void words_add_all(Arena *arena, StringList *words, const char *const *until_null);

// The words with a space between them, for people to read.
const char *words_join(Arena *arena, const StringList *words);

#endif
