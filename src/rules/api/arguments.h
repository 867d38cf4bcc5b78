// For the rule that knows calls whose names ## builds.
#ifndef CU2HIP_RULES_API_ARGUMENTS_H
#define CU2HIP_RULES_API_ARGUMENTS_H

#include "rules/rule.h"

// Completes the arguments that follow `name`, which spells all or the end of the chosen row's name.
void arguments_complete(RuleContext *context, const Token *name, MappingChoice choice);

#endif
