// Turns the bytes of a file into a Source.
#ifndef CU2HIP_LEX_LEXER_H
#define CU2HIP_LEX_LEXER_H

#include "lex/source.h"

// `text` must be followed by a NUL and be under 2 GiB. It is borrowed. With `mappings` NULL no
// token gets an entry.
Source source_lex(Arena *arena, Text text, const Mappings *mappings);

#endif
