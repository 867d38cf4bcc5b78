// Follows a value back to the thread's index, to tell which neighbouring threads agree on it. The
// warnings about warps rest on this. It knows arithmetic and local variables, and takes anything
// else, such as a parameter, for the same in all threads.
#ifndef CU2HIP_RULES_WARP_LANES_H
#define CU2HIP_RULES_WARP_LANES_H

#include "sema/tree.h"

enum { WARP_SIZE = 32, WAVE_SIZE = 64 };

// How many neighbours have the same value: 1 for threadIdx.x, 32 for threadIdx.x / 32. 0: all do.
uint32_t lanes_step(const Node *value);
// Whether a condition can differ within an aligned group of this many threads.
bool lanes_are_split(const Node *condition, uint32_t group);

// Of an `if`; NULL where there is none.
const Node *lanes_else_branch(const Node *statement);
// The condition of a `while` or `do` loop with an empty body, or NULL.
const Node *lanes_wait_condition(const Node *loop);

#endif
