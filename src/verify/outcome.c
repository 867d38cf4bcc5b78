// The names of steps and verdicts are those of the JSON output.
#include "verify/outcome.h"

const char *verify_step_name(Step step) {
  static const char *const NAMES[] = {"translated", "compiled", "linked",
                                      "ran",        "matched",  "recorded"};
  return NAMES[step];
}

const char *verify_verdict_name(Verdict verdict) {
  static const char *const NAMES[] = {"passed", "failed", "incomplete", "excluded", "unusable"};
  return NAMES[verdict];
}
