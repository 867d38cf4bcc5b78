// Chooses the row for a name of the tables by the way in which it is used.
#ifndef CU2HIP_RULES_OPERAND_H
#define CU2HIP_RULES_OPERAND_H

#include "rules/rule.h"

// The count by which this name's row is chosen: 0 for a function that is taken as a value, and -1
// where it is only mentioned.
int operand_argument_count(RuleContext *context, const Token *name);
// Whether it is all that a macro stands for: `#define gpuFree cudaFree`.
bool operand_is_aliased(const Token *name);

// The row that the name rule has chosen for this token, or no row where the name is not CUDA's.
MappingChoice operand_choice(RuleContext *context, const Token *name);

#endif
