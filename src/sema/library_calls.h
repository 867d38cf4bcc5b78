// A library such as Eigen marks functions __host__ __device__ that go on to call its host
// functions. nvcc takes a kernel that uses one, and clang refuses it. clang says so only in a
// complete parse for the device, and at a line of the library's.
#ifndef CU2HIP_SEMA_LIBRARY_CALLS_H
#define CU2HIP_SEMA_LIBRARY_CALLS_H

#include "sema/describe.h"

// Adds an error node at each call in the project that leads there. Its message is the quoted name
// of the first such host function.
void library_calls_read(Describer *describer, CXTranslationUnit parsed);

#endif
