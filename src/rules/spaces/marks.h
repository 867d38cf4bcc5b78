// Puts __host__, __device__ or __global__ on a function's declaration.
#ifndef CU2HIP_RULES_SPACES_MARKS_H
#define CU2HIP_RULES_SPACES_MARKS_H

#include "rules/rule.h"

// Where a mark can stand in the declaration of this name: after `template <...>`, `extern "C"` and
// `public:`.
const Token *marks_place(const Token *name);
void marks_add(RuleContext *context, const Token *name, unsigned marks);

#endif
