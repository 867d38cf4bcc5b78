// Runs every rule over a file, phase by phase.
#ifndef CU2HIP_RULES_RULES_H
#define CU2HIP_RULES_RULES_H

#include "rules/rule.h"

typedef struct RuleSet RuleSet;

// Read-only once made, so threads share it. A `shuffle` other than 0 is the seed for another order
// of the rules in each phase.
const RuleSet *rules_prepare(Arena *arena, unsigned shuffle);

// For these two the caller sets the context's fields up to `changes`.

// What it returns lives in `arena`.
Candidates rules_find_candidates(const RuleSet *rules, RuleContext *context, Arena *arena);
void rules_run(const RuleSet *rules, RuleContext *context);

#endif
