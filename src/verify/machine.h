// Finds the compilers and GPUs of this machine by asking the vendors' own programs.
#ifndef CU2HIP_VERIFY_MACHINE_H
#define CU2HIP_VERIFY_MACHINE_H

#include "support/version.h"

typedef enum { VENDOR_AMD, VENDOR_NVIDIA } Vendor;

typedef struct {
  Vendor vendor;
  const char *path;     // absolute
  const char *identity; // changes when the compiler does
  const char *release;  // "7.2", "13.0.88"; "unknown" if it does not say
  StringList architectures;
  StringList flags; // the user's, which come last
} Compiler;

typedef struct {
  const char *name;         // NULL: there is no such GPU
  const char *driver;       // NVIDIA's only
  StringList architectures; // of each kind of GPU that is present: "gfx90a", "sm_90"
} Gpu;

// The absolute path of a program that is named as in a shell. NULL if there is none.
const char *machine_find_program(Arena *arena, const char *named);

// The absolute path of hipcc or nvcc: `named` if given, else the one in PATH, below the vendor's
// variable or in its usual place. NULL if there is none.
const char *machine_find_compiler(Arena *arena, Vendor vendor, const char *named);

// Fills in the compiler's identity and release. Returns NULL, or why it does not work.
const char *machine_describe_compiler(Arena *arena, Compiler *compiler);

// By rocminfo or nvidia-smi. `compiler_path` may be NULL; rocminfo may lie beside it.
Gpu machine_find_gpu(Arena *arena, Vendor vendor, const char *compiler_path);

#endif
