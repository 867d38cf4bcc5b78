// What decides a translation, whichever command asks for it.
#ifndef CU2HIP_PROJECT_OPTIONS_H
#define CU2HIP_PROJECT_OPTIONS_H

#include "support/version.h"

#define DEFAULT_ROCM VERSION(7, 2)
#define OLDEST_ROCM VERSION(5, 7)
// What version tests see without --cuda.
#define DEFAULT_CUDA VERSION(12, 8)
// What __CUDA_ARCH__ tests and device queries see: it has bfloat16 and mma.sync, and none of
// Hopper's clusters and bulk copies.
#define DEFAULT_COMPUTE_CAPABILITY VERSION(8, 0)

typedef enum { WARP_32, WARP_NATIVE } WarpMode;
typedef enum { LAUNCH_CHEVRONS, LAUNCH_MACRO } LaunchMode;
typedef enum { PARSE_AUTO, PARSE_ALL } ParseMode;

typedef struct {
  Version rocm;
  Version cuda; // 0: names of any version are CUDA's, and version tests see DEFAULT_CUDA
  Version compute_capability;
  WarpMode warp;
  LaunchMode launch;
  ParseMode parse;
  bool roc;
  bool translate_rtc;
  bool rename;
  bool quiet;
  unsigned jobs;
  unsigned parse_timeout; // seconds
  StringList mapping_files;
  StringList include_globs;
  StringList exclude_globs;
  StringList copy_globs;
  // How the sources are compiled.
  StringList include_folders;
  StringList defines;
  StringList undefines;
  const char *standard;
  const char *compile_database;
  const char *cuda_path;
  const char
      *architectures; // the GPUs that build files name, with commas; NULL: the compiler's choice
  bool no_build_files;
  // The sources stay CUDA, and also build for AMD with USE_HIP defined: see port/keep.h.
  bool keep_cuda;
  // Paste compat headers into each file that needs them, for output that must stand alone.
  bool inline_compat;
} Options;

#endif
