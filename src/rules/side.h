// Whether code runs on the host or on the device.
#ifndef CU2HIP_RULES_SIDE_H
#define CU2HIP_RULES_SIDE_H

#include "rules/rule.h"

// Of the function that holds this token, or of those that expand the macro that does. Where no
// parse has read that function, only a __device__ or __global__ that is spelled out counts.
Side side_at(const RuleContext *context, const Token *token);
// What the marks that are spelled before this token in its declaration say. With none it is
// SIDE_UNKNOWN, since a macro may hide one.
Side side_spelled(const Token *token);

// Whether nvcc compiles this file, as against the host compiler alone.
bool side_is_cuda_file(RuleContext *context);

#endif
