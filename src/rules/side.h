// Whether code runs on the host or on the device, as far as tokens tell.
#ifndef CU2HIP_RULES_SIDE_H
#define CU2HIP_RULES_SIDE_H

#include "rules/rule.h"

typedef enum {
  SIDE_UNKNOWN, // in a macro, outside functions, or in a function that a macro may mark
  SIDE_HOST,
  SIDE_DEVICE,
  SIDE_BOTH,
} Side;

// Of the function that holds this token.
Side side_at(const Token *token);
// Of the function whose declaration holds this token before its body.
Side side_of_declaration(const Token *token);

// Projects hide __device__ behind names such as DEVICE_INLINE, HD or __hostdev__.
bool side_may_be_mark(const Token *name);

// Whether nvcc compiles this file, as against the host compiler alone.
bool side_is_cuda_file(RuleContext *context);

#endif
