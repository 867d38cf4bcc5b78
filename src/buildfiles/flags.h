// Translates nvcc's flags into hipcc's. It knows no syntax: each kind of build file brings the
// words, and writes the answer in its own way.
#ifndef CU2HIP_BUILDFILES_FLAGS_H
#define CU2HIP_BUILDFILES_FLAGS_H

#include "buildfiles/toolkit.h"

// nvcc's -O is for the host, and it optimises kernels unless -G is given. hipcc's is for both.
#define LOW_LEVELS "-O0 -O1 -Og -Os -Oz"
#define KERNEL_LEVEL "-Xarch_device -O3"
// What --ftz=false and --prec-div=true become. They must come after what --use_fast_math becomes.
#define EXACT_MATH "-fno-gpu-flush-denormals-to-zero -fhip-fp32-correctly-rounded-divide-sqrt"

typedef enum {
  FLAG_PLAIN,
  FLAG_ARCH,
  FLAG_RDC,
  FLAG_DEVICE_LINK,
  FLAG_STANDARD,
  FLAG_HOST
} FlagRole;

typedef struct {
  const BuildRow *row; // NULL: not a flag of the table
  FlagRole role;
  Text value;
  size_t length; // in words
} Flag;

// One list of words, from its start.
typedef struct {
  const BuildFile *file;
  const ToolkitStyle *style;
  bool is_nvcc;  // the words go to nvcc; else only what can be no other program's is translated
  bool has_arch; // the GPUs are named already
} FlagList;

typedef struct {
  size_t length; // the words that it covers: at least one
  bool changes;
  StringList words; // in their place
} FlagResult;

// The flag at words[at]. A word's quotes are part of it.
Flag flags_match(const Build *build, const Words *words, size_t at, bool is_nvcc);

// Translates the flag, library or path at words[at], and reports what cannot be carried over.
FlagResult flags_translate(FlagList *list, const Words *words, size_t at);

// What a macro's definition with no -D becomes, as CMake takes them; NULL if it stays.
const char *flags_definition(const Build *build, Text definition);

// The -std flag to use for `value`, as in c++11, if the sources now need a later one; else NULL.
const char *flags_raised_standard(const BuildFile *file, Text value);

// Appends an --offload-arch for each GPU of --arch.
void flags_add_architectures(const Build *build, StringList *words);

#endif
