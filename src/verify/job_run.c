// The steps after linking: run the program in its own folder, then record or compare.
#include "command/words.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/job.h"
#include "verify/record.h"

#include <signal.h>

enum { LARGEST_INPUT = 1 << 30, SIGNALLED = 128, FILE_MODE = 0644 };

static void fail(Outcome *outcome, Step step, const char *cause, const char *reason,
                 const ProcessResult *result) {
  outcome_stop(outcome, VERDICT_FAILED, step, reason);
  outcome->diagnosis = (Diagnosis){.message = reason, .cause = cause, .messages = result->errors};
}

// False, with the outcome set, if it did not come to an end by itself.
static bool run(const Job *job, Outcome *outcome, ProcessResult *result) {
  Arena *const arena = job->arena;
  const Settings *const settings = &job->settings;
  StringList command = {0};
  words_add(arena, &command, job->executable);
  words_append(arena, &command, &settings->arguments);
  array_push(arena, &command, NULL);
  ProcessRequest request = {.arguments = command.items,
                            .folder = job->folder,
                            .time_limit_seconds =
                                settings->timeout ? settings->timeout : job->request->run_seconds};
  if (settings->input) {
    const char *const path = path_join(arena, job->name, settings->input);
    const int error = file_read(arena, path, LARGEST_INPUT, &request.input);
    if (error) {
      outcome_stop(outcome, VERDICT_UNUSABLE, STEP_RAN,
                   string_format(arena, "%s: %s", path, strerror(error)));
      return false;
    }
  }
  const int64_t start = process_clock_ms();
  *result = process_run(arena, &request);
  outcome->milliseconds += process_clock_ms() - start;
  // For whoever wants the whole difference; the verdict does not depend on it.
  (void)file_write(path_join(arena, job->work, "output.txt"), result->output, FILE_MODE);

  const int signal = result->status - SIGNALLED;
  if (result->start_error) {
    fail(outcome, STEP_RAN, "it could not be started", strerror(result->start_error), result);
  } else if (result->timed_out) {
    fail(outcome, STEP_RAN, "it ran past the time limit",
         string_format(arena, "it did not end within %u s", request.time_limit_seconds), result);
  } else if (signal > 0 && signal <= SIGSYS) {
    fail(outcome, STEP_RAN, "a signal ended it", string_format(arena, "signal %d ended it", signal),
         result);
  } else {
    outcome->done[STEP_RAN] = true;
  }
  return outcome->done[STEP_RAN];
}

static void store(const Job *job, const ProcessResult *result, Outcome *outcome) {
  const VerifyRequest *const request = job->request;
  const Record record = {.output = result->output,
                         .exit_status = result->status,
                         .arguments = words_join(job->arena, &job->settings.arguments),
                         .gpu = request->gpu.name,
                         .driver = request->gpu.driver,
                         .toolkit = request->compiler->release,
                         .architecture = words_join(job->arena, &request->compiler->architectures)};
  const char *const problem = record_write(job->arena, job->name, &record);
  outcome->done[STEP_RECORDED] = !problem;
  if (problem) {
    outcome_stop(outcome, VERDICT_UNUSABLE, STEP_RECORDED, problem);
  } else if (result->status != 0) {
    outcome->reason = string_format(job->arena, "it ended with status %d", result->status);
  }
}

static void compare(const Job *job, const ProcessResult *result, Outcome *outcome) {
  Arena *const arena = job->arena;
  Record record;
  const char *const problem = record_read(arena, job->name, &record);
  if (problem) {
    outcome_stop(outcome, VERDICT_UNUSABLE, STEP_MATCHED, problem);
  } else if (record.arguments &&
             !string_is(record.arguments, words_join(arena, &job->settings.arguments))) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_MATCHED,
                 "it was recorded with other arguments; use --record again");
  } else if (result->status != record.exit_status) {
    fail(
        outcome, STEP_MATCHED, "the exit status differs",
        string_format(arena, "expected exit status %d, got %d", record.exit_status, result->status),
        result);
  } else if (!record.output.data) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_MATCHED,
                 "it has no " RECORD_OUTPUT_FILE "; make one with --record");
  } else {
    const char *const difference =
        compare_outputs(arena, &job->settings.comparison, record.output, result->output);
    outcome->done[STEP_MATCHED] = !difference;
    if (difference) {
      fail(outcome, STEP_MATCHED, "the output differs", difference, result);
    }
  }
}

void job_run(const Job *job, Outcome *outcome) {
  const VerifyRequest *const request = job->request;
  ProcessResult result;
  if (!request->gpu.name) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN,
                 request->vendor == VENDOR_AMD ? "no AMD GPU" : "no NVIDIA GPU");
  } else if (!file_is_regular(job->executable)) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN,
                 string_format(job->arena, "%s was not built", job->executable));
  } else if (run(job, outcome, &result)) {
    (request->mode == VERIFY_RECORD ? store : compare)(job, &result, outcome);
  }
}
