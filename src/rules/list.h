// All rules.
#ifndef CU2HIP_RULES_LIST_H
#define CU2HIP_RULES_LIST_H

#include "rules/rule.h"

// By phase. Where two edit one range, the later one wins, and its wrap is the outer.
extern const Rule *const RULES[];
extern const size_t RULE_COUNT;

#endif
