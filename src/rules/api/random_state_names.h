// cuRAND's states, which in hipRAND have a constructor that seeds them.
#ifndef CU2HIP_RULES_API_RANDOM_STATE_NAMES_H
#define CU2HIP_RULES_API_RANDOM_STATE_NAMES_H

#define RANDOM_STATE(kind) "curandState" kind " curandState" kind "_t "
#include "sema/tree.h"

#define RANDOM_STATES                                                                              \
  RANDOM_STATE("") RANDOM_STATE("XORWOW") RANDOM_STATE("MRG32k3a") RANDOM_STATE("Philox4_32_10")

static inline bool random_state_is(const Type *type) {
  return type_is_toolkit(type, RANDOM_STATES) ||
         (type->kind == TYPE_RECORD && type_is_alias(type, RANDOM_STATES));
}

#endif
