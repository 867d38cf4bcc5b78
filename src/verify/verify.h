// Takes programs through the steps of `cu2hip verify`: translate, compile, link, run, compare.
#ifndef CU2HIP_VERIFY_VERIFY_H
#define CU2HIP_VERIFY_VERIFY_H

#include "verify/request.h"

// The outcomes are in the order of `programs`. A signal to stop ends the compilers and programs
// that are running, and then this process.
OutcomeList verify_programs(Arena *arena, const VerifyRequest *request, const StringList *programs);

#endif
