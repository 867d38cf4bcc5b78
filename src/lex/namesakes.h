// Finds the other tokens of a file that spell a name. Searches go token by token at first. Once
// they have cost several passes over the file an index takes over, so that large files stay linear.
#ifndef CU2HIP_LEX_NAMESAKES_H
#define CU2HIP_LEX_NAMESAKES_H

#include "lex/source.h"

typedef ARRAY(const Directive *) Definitions;

// Only source_lex calls it. What is worked out later lives in `arena`.
struct Namesakes *namesakes_create(Arena *arena);

// The first token that spells this name, which is one of the source's.
const Token *namesake_first(const Source *source, const Token *name);
// The next one, if it stands before `end`; else NULL. A NULL `end` is the file's.
const Token *namesake_after(const Source *source, const Token *name, const Token *end);

// The file's #defines of this name, in order.
Definitions namesake_definitions(const Source *source, Text name);

#endif
