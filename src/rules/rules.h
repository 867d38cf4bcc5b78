// Runs every rule over a file.
#ifndef CU2HIP_RULES_RULES_H
#define CU2HIP_RULES_RULES_H

#include "rules/rule.h"

typedef struct RuleSet RuleSet;

// Read-only once made, so threads share it.
const RuleSet *rules_prepare(Arena *arena);

// The caller sets the context's fields up to `questions`, less `branches`.
void rules_run(const RuleSet *rules, RuleContext *context);

#endif
