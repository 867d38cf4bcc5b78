// Applying a row to a name, for the rules that find names in different ways.
#ifndef CU2HIP_RULES_NAMES_NAMES_H
#define CU2HIP_RULES_NAMES_NAMES_H

#include "rules/rule.h"

// Counts and reports the row, and notes the header that it needs. It makes no edit.
void names_use(RuleContext *context, const Token *first, const Token *last, MappingChoice choice);

// Whether the token is a piece of a name that ## builds.
bool names_is_pasted(const Token *token);

// Whether the token is in code, a macro or a condition, and not in the words of another directive.
bool names_is_code(const RuleContext *context, const Token *token);

#endif
