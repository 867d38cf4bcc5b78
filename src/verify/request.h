// A request holds what `cu2hip verify` was asked to do, and the tools that were found for it.
#ifndef CU2HIP_VERIFY_REQUEST_H
#define CU2HIP_VERIFY_REQUEST_H

#include "verify/compare.h"
#include "verify/machine.h"
#include "verify/outcome.h"

typedef enum {
  VERIFY_ALL,
  VERIFY_COMPILE_ONLY,
  VERIFY_BUILD_ONLY,
  VERIFY_RUN_ONLY,
  VERIFY_RECORD, // the original, with nvcc
} VerifyMode;

// Which programs nvcc is asked about. What it refuses is left out of the count.
typedef enum { FILTER_NONE, FILTER_FAILURES, FILTER_ALL } NvccFilter;

typedef struct {
  VerifyMode mode;
  const Options *options;
  const Compiler *compiler; // NULL with VERIFY_RUN_ONLY
  const Compiler *nvcc;     // for the filter
  NvccFilter filter;
  Vendor vendor;
  Gpu gpu;                    // not looked for where there is a launcher
  const char *launcher;       // as the user wrote it; NULL: programs are started directly
  StringList launcher_words;  // which go before each program
  bool builds_project;        // through its own build files
  StringList build_arguments; // for cmake or make
  bool device_only;
  bool per_file;
  bool kernels_only;
  bool keeps_work;          // false: the work folder is removed at the end
  const char *work_folder;  // absolute
  const char *cache_folder; // may be NULL
  unsigned run_seconds;
  unsigned compile_seconds;
  Comparison comparison; // which each program's own file is laid over
  // Told of each outcome as it comes, from one thread at a time.
  void (*progress)(void *context, const Outcome *outcome);
  void *progress_context;
} VerifyRequest;

#endif
