// Lets a program's function stand beside HIP's of the same signature, and win.
#ifndef CU2HIP_RULES_NAMES_OWN_OVERLOADS_H
#define CU2HIP_RULES_NAMES_OWN_OVERLOADS_H

#include "rules/rule.h"

// The ; or { that follows the parameters which this ( opens. NULL if they are a call's arguments.
const Token *own_overloads_declarator_end(const Token *open);

// Marks the function whose declarator ends at `end`.
void own_overloads_prefer(RuleContext *context, const Token *end);

#endif
