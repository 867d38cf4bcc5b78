// Evaluates the condition of an #if where only some macros are known.
#ifndef CU2HIP_LEX_CONDITION_H
#define CU2HIP_LEX_CONDITION_H

#include "lex/source.h"

typedef enum { TRUTH_NO, TRUTH_YES, TRUTH_UNKNOWN } Truth;

typedef struct {
  Truth defined;
  bool value_known;
  int64_t value;
} MacroState;

// `name` may also be the header of a __has_include, which counts as defined where it exists.
typedef MacroState MacroLookup(const void *context, const Token *name);

// Of an #if, #ifdef, #ifndef or #elif. An #else is TRUTH_YES.
Truth condition_evaluate(const Directive *directive, MacroLookup *lookup, const void *context);

// Whether only the name's being defined matters here: after #ifdef, `defined` and the like.
bool condition_tests_definition(const Token *name);

#endif
