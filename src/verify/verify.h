// Takes programs through the steps of `cu2hip verify`: translate, compile, link, run, compare.
#ifndef CU2HIP_VERIFY_VERIFY_H
#define CU2HIP_VERIFY_VERIFY_H

#include "verify/compare.h"
#include "verify/diagnosis.h"
#include "verify/machine.h"

typedef enum {
  VERIFY_ALL,
  VERIFY_COMPILE_ONLY,
  VERIFY_BUILD_ONLY,
  VERIFY_RUN_ONLY,
  VERIFY_RECORD, // the original, with nvcc
} VerifyMode;

// Which programs nvcc is asked about. What it refuses is left out of the count.
typedef enum { FILTER_NONE, FILTER_FAILURES, FILTER_ALL } NvccFilter;

typedef enum {
  STEP_TRANSLATED,
  STEP_COMPILED,
  STEP_LINKED,
  STEP_RAN,
  STEP_MATCHED,
  STEP_RECORDED,
  STEP_COUNT
} Step;

typedef enum {
  VERDICT_PASSED,     // it did all that was asked
  VERDICT_FAILED,     // the port or the program is at fault
  VERDICT_INCOMPLETE, // a GPU, a library or a record is missing; this is no pass
  VERDICT_EXCLUDED,   // by the nvcc filter
  VERDICT_UNUSABLE,   // its build or its files cannot be read
  VERDICT_COUNT
} Verdict;

// Of a program or, with `per_file`, of one source.
typedef struct {
  const char *name;
  Verdict verdict;
  bool done[STEP_COUNT];
  Step stopped_at;       // unless it passed
  const char *reason;    // one line; NULL for a plain pass
  Diagnosis diagnosis;   // of a failure. Only a compiler's or a linker's has a place.
  size_t error_findings; // in the whole program's translation
  size_t warning_findings;
  unsigned compiled_units;
  unsigned cached_units;
  int64_t milliseconds;
} Outcome;

typedef ARRAY(Outcome) OutcomeList;

typedef struct {
  VerifyMode mode;
  const Options *options;
  const Compiler *compiler; // NULL with VERIFY_RUN_ONLY
  const Compiler *nvcc;     // for the filter
  NvccFilter filter;
  Vendor vendor;
  Gpu gpu;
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

// The outcomes are in the order of `programs`. A signal to stop ends the compilers and programs
// that are running, and then this process.
OutcomeList verify_programs(Arena *arena, const VerifyRequest *request, const StringList *programs);

const char *verify_step_name(Step step);
const char *verify_verdict_name(Verdict verdict);

// As `rm -r`, for the work folder.
void verify_remove_folder(const char *folder);

#endif
