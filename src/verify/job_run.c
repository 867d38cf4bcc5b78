// This runs the linked program in its own folder, and then records or compares what it did.
#include "command/words.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/job.h"
#include "verify/record.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_EXTRA_OUTPUT = 64 << 20, FILE_MODE = 0644 };

static void fail(Outcome *outcome, Step step, const char *cause, const char *reason,
                 const ProcessResult *result) {
  outcome_stop(outcome, VERDICT_FAILED, step, reason);
  outcome->diagnosis = (Diagnosis){.message = reason, .cause = cause, .messages = result->errors};
}

// A program that prints in an endless loop must not take the machine's memory.
static size_t output_limit(const Job *job) {
  struct stat recorded;
  const bool has_record =
      stat(path_join(job->arena, job->folder, RECORD_OUTPUT_FILE), &recorded) == 0;
  return MOST_EXTRA_OUTPUT + (has_record ? (size_t)recorded.st_size : 0);
}

// False, with the outcome set, if it did not come to an end by itself.
static bool run(const Job *job, Outcome *outcome, ProcessResult *result) {
  Arena *const arena = job->arena;
  const Settings *const settings = &job->settings;
  StringList command = {0};
  words_append(arena, &command, &job->request->launcher_words);
  words_add(arena, &command, job->executable);
  words_append(arena, &command, &settings->arguments);
  array_push(arena, &command, NULL);
  ProcessRequest request = {
      .arguments = command.items,
      .folder = job->folder,
      .input = settings->input ? path_join(arena, job->name, settings->input) : NULL,
      .output_limit = output_limit(job),
      .time_limit_seconds = settings->timeout ? settings->timeout : job->request->run_seconds};
  if (request.input && access(request.input, R_OK) != 0) {
    outcome_stop(outcome, VERDICT_UNUSABLE, STEP_RAN,
                 string_format(arena, "%s: %s", request.input, strerror(errno)));
    return false;
  }
  const int64_t start = process_clock_ms();
  *result = process_run(arena, &request);
  outcome->milliseconds += process_clock_ms() - start;
  // For whoever wants the whole difference; the verdict does not depend on it.
  (void)file_write(path_join(arena, job->work, "output.txt"), result->output, FILE_MODE);

  if (result->start_error) {
    fail(outcome, STEP_RAN, "it could not be started", strerror(result->start_error), result);
  } else if (result->timed_out) {
    fail(outcome, STEP_RAN, "it ran past the time limit",
         string_format(arena, "it did not end within %u s", request.time_limit_seconds), result);
  } else if (result->overflowed) {
    fail(outcome, STEP_RAN, "it printed too much",
         string_format(arena, "it was stopped after printing %zu MiB", request.output_limit >> 20),
         result);
  } else if (result->signal) {
    fail(outcome, STEP_RAN, "a signal ended it",
         string_format(arena, "signal %d ended it", result->signal), result);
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
                         .launcher = request->launcher,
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
  if (!request->gpu.name && !request->launcher) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN,
                 request->vendor == VENDOR_AMD ? "no AMD GPU" : "no NVIDIA GPU");
  } else if (!file_is_regular(job->executable)) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN,
                 string_format(job->arena, "%s was not built", job->executable));
  } else if (run(job, outcome, &result)) {
    (request->mode == VERIFY_RECORD ? store : compare)(job, &result, outcome);
  }
}
