// This spreads the programs over threads, gives each a work folder, and ends the programs that are
// running when a signal comes.
#include "verify/verify.h"

#include "command/words.h"
#include "support/file.h"
#include "support/parallel.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/job.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

// Enough to show an error with its notes. A template's can run to megabytes.
enum { MOST_MESSAGE_BYTES = 16 << 10 };

typedef struct {
  Arena *arena; // under `lock`
  const VerifyRequest *request;
  const StringList *programs;
  OutcomeList *outcomes; // of each program
  unsigned jobs_each;
  pthread_mutex_t lock;
} Run;

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static atomic_int stop_signal;

static void stop(int number) {
  stop_signal = number;
  process_expire_all();
}

// A signal that is ignored, as under nohup, stays so.
static void handle_stop_signals(void (*handler)(int)) {
  for (size_t i = 0; i < countof(STOP_SIGNALS); i++) {
    if (signal(STOP_SIGNALS[i], handler) == SIG_IGN) {
      signal(STOP_SIGNALS[i], SIG_IGN);
    }
  }
}

// It follows from the program's name alone, so that another machine finds what this one built. The
// suffix keeps the folders of nested programs apart.
static const char *work_folder_for(Arena *arena, const char *work_folder, const char *name) {
  Buffer path = {.arena = arena};
  buffer_add_string(&path, work_folder);
  Text rest = text_of(string_is(name, ".") ? "_" : name);
  for (Text piece; text_split(&rest, '/', &piece);) {
    if (piece.length > 0) {
      buffer_format(&path, "/%.*s", TEXT_ARGS(text_is(piece, "..") ? text_of("__") : piece));
    }
  }
  buffer_add_string(&path, ".verify");
  return buffer_text(&path).data;
}

static const char *keep_string(Arena *arena, const char *string) {
  return string ? string_copy(arena, string) : NULL;
}

static Outcome keep_outcome(Arena *arena, Outcome outcome) {
  Diagnosis *const diagnosis = &outcome.diagnosis;
  if (outcome.verdict == VERDICT_FAILED && !diagnosis->cause) {
    diagnosis->cause = "it could not be translated";
    diagnosis->message = outcome.reason;
  }
  const char **const strings[] = {&outcome.name,     &outcome.reason,  &diagnosis->message,
                                  &diagnosis->cause, &diagnosis->path, &diagnosis->rule};
  for (size_t i = 0; i < countof(strings); i++) {
    *strings[i] = keep_string(arena, *strings[i]);
  }
  Text messages = diagnosis->messages.data ? diagnosis->messages : text_of("");
  messages.length = messages.length < MOST_MESSAGE_BYTES ? messages.length : MOST_MESSAGE_BYTES;
  diagnosis->messages = (Text){text_copy(arena, messages), messages.length};
  return outcome;
}

static OutcomeList take_steps(Job *job) {
  const VerifyRequest *const request = job->request;
  job->settings.comparison = request->comparison;
  job->settings.comparison.ignored = (StringList){0};
  words_append(job->arena, &job->settings.comparison.ignored, &request->comparison.ignored);
  const char *problem = settings_read(job->arena, job->name, &job->settings);
  const int error = file_make_folders(job->work);
  if (error) {
    problem = string_format(job->arena, "%s: %s", job->work, strerror(error));
  }
  const int lock = file_lock_folder(job->work); // Another run may have the same -o.

  OutcomeList outcomes = {0};
  Outcome unbuilt = {.name = job->name};
  if (problem) {
    outcome_stop(&unbuilt, VERDICT_UNUSABLE, STEP_TRANSLATED, problem);
    array_push(job->arena, &outcomes, unbuilt);
  } else if (request->builds_project) {
    array_push(job->arena, &outcomes, job_build_project(job));
  } else if (request->mode != VERIFY_RUN_ONLY) {
    outcomes = job_build(job);
  } else if (!job->settings.compile_only) {
    array_push(job->arena, &outcomes, unbuilt);
  }
  const bool runs = request->mode != VERIFY_COMPILE_ONLY && request->mode != VERIFY_BUILD_ONLY &&
                    !job->settings.compile_only && !request->builds_project;
  if (runs && outcomes.count > 0 && outcomes.items[0].verdict == VERDICT_PASSED) {
    job_run(job, &outcomes.items[0]);
  }
  if (request->keeps_work) {
    file_remove_tree(path_join(job->arena, job->work, "tries"));
  }
  file_unlock(lock);
  return outcomes;
}

static void verify_program(void *context, size_t item, unsigned worker) {
  (void)worker;
  if (stop_signal) {
    return;
  }
  Run *const run = context;
  const VerifyRequest *const request = run->request;
  Arena *const arena = arena_create();
  const char *const name = run->programs->items[item];
  const char *const work = work_folder_for(arena, request->work_folder, name);
  Job job = {.arena = arena,
             .request = request,
             .name = name,
             .folder = path_real(arena, name),
             .work = work,
             .executable = path_join(arena, work, "program"),
             .jobs = run->jobs_each};
  const OutcomeList outcomes = take_steps(&job);
  if (!request->keeps_work) {
    file_remove_tree(work);
  }

  pthread_mutex_lock(&run->lock);
  array_each (const Outcome, outcome, &outcomes) {
    const Outcome kept = keep_outcome(run->arena, *outcome);
    array_push(run->arena, &run->outcomes[item], kept);
    if (request->progress && !stop_signal) {
      request->progress(request->progress_context, &kept);
    }
  }
  pthread_mutex_unlock(&run->lock);
  arena_destroy(arena);
}

OutcomeList verify_programs(Arena *arena, const VerifyRequest *request,
                            const StringList *programs) {
  const unsigned jobs = request->options->jobs ? request->options->jobs : parallel_core_count();
  const size_t count = programs->count;
  Run run = {.arena = arena,
             .request = request,
             .programs = programs,
             .outcomes = arena_new(arena, OutcomeList, count),
             .jobs_each = count > 0 && count < jobs ? jobs / (unsigned)count : 1,
             .lock = PTHREAD_MUTEX_INITIALIZER};
  handle_stop_signals(stop);
  parallel_for(count, jobs, verify_program, &run);
  handle_stop_signals(SIG_DFL);
  if (!request->keeps_work) {
    file_remove_tree(request->work_folder);
  }
  if (stop_signal) {
    raise(stop_signal);
  }
  OutcomeList all = {0};
  for (size_t i = 0; i < count; i++) {
    array_each (const Outcome, outcome, &run.outcomes[i]) {
      array_push(arena, &all, *outcome);
    }
  }
  return all;
}
