// An outcome says how far one program got in `cu2hip verify`, and why it stopped there.
#ifndef CU2HIP_VERIFY_OUTCOME_H
#define CU2HIP_VERIFY_OUTCOME_H

#include "verify/diagnosis.h"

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

// Ends the outcome at `step`.
static inline void outcome_stop(Outcome *outcome, Verdict verdict, Step step, const char *reason) {
  outcome->verdict = verdict;
  outcome->stopped_at = step;
  outcome->reason = reason;
}

const char *verify_step_name(Step step);
const char *verify_verdict_name(Verdict verdict);

#endif
