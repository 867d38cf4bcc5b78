// Writes the outcomes of `cu2hip verify` as text, JSON and JUnit XML.
#ifndef CU2HIP_VERIFY_SUMMARY_H
#define CU2HIP_VERIFY_SUMMARY_H

#include "verify/request.h"

// What the JSON and the JUnit XML have near their start.
#define SUMMARY_JSON_MARK "\"format\": \"cu2hip-verify\""
#define SUMMARY_JUNIT_MARK "<testsuite name=\"cu2hip verify\""

// One line. With `messages`, what the compiler or the program said follows a failure.
void summary_outcome(Buffer *out, const Outcome *outcome, bool messages);

// The failures grouped by cause, then the counts.
void summary_text(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes);
void summary_json(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes);
void summary_junit(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes);

size_t summary_count(const OutcomeList *outcomes, Verdict verdict);

#endif
