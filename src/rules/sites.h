// Applies a typed rule once to each place in the text, however many nodes that place has: a macro's
// body has some for each expansion, a template for each instance, and a header for each unit.
#ifndef CU2HIP_RULES_SITES_H
#define CU2HIP_RULES_SITES_H

#include "rules/rule.h"

// `matches` are the nodes for which the rule's `match` holds.
void sites_apply(RuleContext *context, const Rule *rule, const FactList *matches);

#endif
