// Finds the project's own structs, for the rules that must look inside them.
#ifndef CU2HIP_RULES_RECORD_TYPES_H
#define CU2HIP_RULES_RECORD_TYPES_H

#include "rules/rule.h"

// In hipRAND these have a constructor that seeds them.
#define RANDOM_STATE(kind) "curandState" kind " curandState" kind "_t "
#define RANDOM_STATES                                                                              \
  RANDOM_STATE("") RANDOM_STATE("XORWOW") RANDOM_STATE("MRG32k3a") RANDOM_STATE("Philox4_32_10")

// Members are followed this deep.
enum { RECORD_DEPTH = 6 };

// The record of this name in this file, or else in its units. NULL unless there is just one.
const RecordType *record_types_find(RuleContext *context, Text name);

// Whether making an object of this type does anything, by its own code or by its members'.
bool record_types_run_code(RuleContext *context, Text type, unsigned depth);

// The first token of `a.b[i]->name`.
const Token *record_types_access_start(const Token *name);

#endif
