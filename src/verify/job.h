// A job is one program on its way through the steps. Private to src/verify.
#ifndef CU2HIP_VERIFY_JOB_H
#define CU2HIP_VERIFY_JOB_H

#include "verify/request.h"
#include "verify/settings.h"

typedef struct {
  Arena *arena; // for this program alone
  const VerifyRequest *request;
  const char *name;       // its folder as the user named it
  const char *folder;     // absolute
  const char *work;       // absolute; its part of the work folder
  const char *executable; // absolute
  unsigned jobs;          // its share of the threads
  Settings settings;
} Job;

// Translates, compiles and links, as far as the mode asks. It gives one outcome, or one for each
// file, or none where nothing is to be counted.
OutcomeList job_build(const Job *job);

// Translates the whole folder, builds it through its own build files, and runs its own tests.
Outcome job_build_project(const Job *job);

// Runs the executable, and records or compares what it does.
void job_run(const Job *job, Outcome *outcome);

#endif
