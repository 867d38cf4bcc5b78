// The maintainer's tool stops at the first thing that is wrong with its inputs.
#ifndef CU2HIP_DERIVE_FATAL_H
#define CU2HIP_DERIVE_FATAL_H

#include <stdio.h>
#include <unistd.h>

#define fatal(...)                                                                                 \
  (fputs("derive-mappings: ", stderr), fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), _exit(2))

#endif
