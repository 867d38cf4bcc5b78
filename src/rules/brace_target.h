// The type that bare braces initialise, where the code around them shows it.
#ifndef CU2HIP_RULES_BRACE_TARGET_H
#define CU2HIP_RULES_BRACE_TARGET_H

#include "rules/rule.h"

// Each gives a word of the type's name, or NULL where that is not evident.

// Of what `a[i] = ` assigns to. NULL too if it declares.
const Token *brace_target_assigned(const Token *equals);
// Of braces that are assigned, returned, or passed to a function or a container.
const Token *brace_target(RuleContext *context, const Token *open);
// Of the elements of a standard or Thrust container: float4 of `vector<float4>`.
const Token *brace_target_element(const Token *container);

#endif
