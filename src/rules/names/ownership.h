// Tells the toolkit's names from the project's own. The rules ask through rule_is_cuda_name.
#ifndef CU2HIP_RULES_NAMES_OWNERSHIP_H
#define CU2HIP_RULES_NAMES_OWNERSHIP_H

#include "rules/rule.h"

// Clear for a name that only a parse can tell.
Cue ownership_cue(RuleContext *context, const Token *token);

#endif
