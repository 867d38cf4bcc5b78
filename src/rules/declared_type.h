// The type behind a simple operand, where a cast or a nearby declaration shows it.
#ifndef CU2HIP_RULES_DECLARED_TYPE_H
#define CU2HIP_RULES_DECLARED_TYPE_H

#include "lex/syntax.h"

// The token after a name and its subscripts.
const Token *declared_type_operand_end(const Token *name);

// The last word of the type of what `x`, `x[i]`, `&x[i]`, `x + i` or `(T *)x` is or points at,
// however many pointers lie between. NULL for other expressions, and where no declaration is near.
const Token *declared_type_of(TokenRange operand);

#endif
