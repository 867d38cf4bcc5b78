// The values of integer constants, where one file's tokens show them.
#ifndef CU2HIP_RULES_CONSTANT_H
#define CU2HIP_RULES_CONSTANT_H

#include "lex/syntax.h"

// The value of an integer literal. False for any other token.
bool constant_literal(const Token *token, uint64_t *value);

// What the nearest #define or declaration above gives a name, if it is a constant.
TokenRange constant_definition(const Source *source, const Token *name);

// The value of literals and such constants, joined by * and <<. False for anything else.
bool constant_product(const Source *source, TokenRange expression, uint64_t *value);

#endif
