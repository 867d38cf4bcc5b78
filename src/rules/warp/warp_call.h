// What the rules for warps share: the calls that take a mask, and what a mask is known to be.
#ifndef CU2HIP_RULES_WARP_WARP_CALL_H
#define CU2HIP_RULES_WARP_WARP_CALL_H

#include "rules/rule.h"

#define WARP_SHUFFLES "__shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync"
#define WARP_MASKED_CALLS                                                                          \
  WARP_SHUFFLES " __syncwarp __all_sync __any_sync __uni_sync __ballot_sync __match_any_sync "     \
                "__match_all_sync __reduce_add_sync __reduce_min_sync __reduce_max_sync "          \
                "__reduce_and_sync __reduce_or_sync __reduce_xor_sync"
#define WARP_OLD_SHUFFLES "__shfl __shfl_up __shfl_down __shfl_xor"
#define WARP_CALLS WARP_MASKED_CALLS " " WARP_OLD_SHUFFLES " __activemask __ballot __any __all"
#define WARP_CLASSES "WarpReduce WarpScan WarpExchange WarpMergeSort WarpLoad WarpStore"

// The arguments of the call that this name makes. None if it makes none.
TokenRanges warp_call_arguments(RuleContext *context, const Token *name);

// Whether it names a warp function that the project declares too, in a way that has both renamed.
bool warp_call_renames_own(RuleContext *context, const Token *name);

// Whether the mask of the call that this name makes names all 32 lanes in every use of that code.
bool warp_mask_is_full(RuleContext *context, const Token *name);

// Whether `else` stands before this call's statement, or before a block around it.
bool warp_call_is_in_else(const Token *name);

// The value of an integer literal. False for any other token.
bool warp_literal(const Token *token, uint64_t *value);

// The width argument of one of CUB's WARP_CLASSES, which is empty where it is left to its default.
// False if the name is not CUB's, or has no template arguments.
bool warp_class_width(RuleContext *context, const Token *name, TokenRange *width);

#endif
