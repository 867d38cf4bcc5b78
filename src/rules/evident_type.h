// The type of an arithmetic expression, where literals, casts and nearby declarations show it.
// Rules use it to leave code alone that needs no help, at a fraction of the cost of a parse.
#ifndef CU2HIP_RULES_EVIDENT_TYPE_H
#define CU2HIP_RULES_EVIDENT_TYPE_H

#include "lex/syntax.h"

// In the order of the usual arithmetic conversions: a sum has the later of its terms' types.
typedef enum {
  ARITHMETIC_SMALL, // char, short or bool
  ARITHMETIC_INT,
  ARITHMETIC_UNSIGNED,
  ARITHMETIC_LONG,
  ARITHMETIC_UNSIGNED_LONG,
  ARITHMETIC_FLOAT,
  ARITHMETIC_DOUBLE,
  ARITHMETIC_UNKNOWN,
} Arithmetic;

typedef struct {
  Arithmetic type;
  bool is_literal; // made of literals alone, directly or through this file's macros
} EvidentType;

EvidentType evident_type_of(const Source *source, TokenRange expression);
// Of the type whose last word this is: "int" of `unsigned int`.
Arithmetic evident_type_named(const Token *last);

// The last word of the type of `name` followed by this many subscripts, by the nearest declaration
// before it. NULL if there is none, or that is a pointer or an array.
const Token *evident_variable_type(const Token *name, size_t subscripts);
// The first word of the type that every declaration of the callee in this file takes for the
// argument that starts here, in a call's parentheses. NULL if they differ, or for a pointer.
const Token *evident_parameter_type(const Source *source, Arena *scratch, const Token *argument);
// The #define of an object-like macro that the file defines once, or NULL.
const Directive *evident_macro(const Source *source, const Token *name);

#endif
