// With --project a folder is built as its user would build it: all of it is translated, its own
// CMake or Make files build it, and its own tests say whether it works.
#include "command/words.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/hand_work.h"
#include "verify/job.h"

typedef struct {
  const Job *job;
  Tree tree;
  Outcome outcome;
  const char *build_folder; // CMake's; NULL with make
} OwnBuild;

static bool has_file(const Job *job, const char *names) {
  Text rest = text_of(names);
  for (Text name; text_split(&rest, ' ', &name);) {
    if (file_is_regular(path_join(job->arena, job->folder, text_copy(job->arena, name)))) {
      return true;
    }
  }
  return false;
}

// The translated build files take the hipcc that is first on PATH.
static ProcessResult run(const OwnBuild *build, StringList words, unsigned seconds) {
  Arena *const arena = build->job->arena;
  const char *const path = getenv("PATH");
  const char *const environment[] = {
      string_format(arena, "PATH=%s:%s", path_folder(arena, build->job->request->compiler->path),
                    path ? path : "/usr/bin:/bin"),
      "MAKEFLAGS", "LC_ALL=C", NULL};
  array_push(arena, &words, NULL);
  return process_run(arena, &(ProcessRequest){.arguments = words.items,
                                              .environment = environment,
                                              .folder = build->tree.folder,
                                              .time_limit_seconds = seconds});
}

// False, with the outcome set, if the command fails.
static bool take_step(OwnBuild *build, Step step, StringList words, unsigned seconds) {
  Arena *const arena = build->job->arena;
  const ProcessResult result = run(build, words, seconds);
  if (result.start_error) {
    outcome_stop(
        &build->outcome, VERDICT_INCOMPLETE, step,
        string_format(arena, "cannot run %s: %s", words.items[0], strerror(result.start_error)));
    return false;
  }
  if (result.status == 0) {
    return true;
  }
  Diagnosis *const diagnosis = &build->outcome.diagnosis;
  if (step == STEP_COMPILED && !result.timed_out) {
    *diagnosis = diagnosis_read(arena, &build->tree, result.errors);
  } else {
    *diagnosis = (Diagnosis){
        .message = result.timed_out
                       ? string_format(arena, "%s did not end in %u s", words.items[0], seconds)
                       : "its tests failed",
        .cause = result.timed_out ? "it did not end in time" : "its tests failed",
        .messages = text_of(string_format(arena, "%s%s", result.output.data, result.errors.data))};
  }
  outcome_stop(&build->outcome, VERDICT_FAILED, step,
               diagnosis->path ? string_format(arena, "%s:%u: %s", diagnosis->path, diagnosis->line,
                                               diagnosis->message)
                               : diagnosis->message);
  return false;
}

static const char *cmake_list(Arena *arena, const StringList *words) {
  Buffer list = {.arena = arena};
  array_each (const char *const, word, words) {
    buffer_format(&list, "%s%s", list.length ? ";" : "", *word);
  }
  return buffer_text(&list).data;
}

static bool compile(OwnBuild *build) {
  const Job *const job = build->job;
  const VerifyRequest *const request = job->request;
  Arena *const arena = job->arena;
  const char *const jobs = string_format(arena, "-j%u", job->jobs);
  StringList words = {0};
  if (!build->build_folder) {
    words_add(arena, &words, "make", jobs);
    words_append(arena, &words, &request->build_arguments);
    return take_step(build, STEP_COMPILED, words, request->compile_seconds);
  }
  file_remove_tree(build->build_folder); // Its cache would keep the last run's settings.
  words_add(arena, &words, "cmake", "-S", build->tree.folder, "-B", build->build_folder);
  if (request->launcher) {
    words_add(arena, &words,
              string_format(arena, "-DCMAKE_TEST_LAUNCHER=%s",
                            cmake_list(arena, &request->launcher_words)));
  }
  words_append(arena, &words, &request->build_arguments);
  StringList building = {0};
  words_add(arena, &building, "cmake", "--build", build->build_folder, jobs);
  return take_step(build, STEP_COMPILED, words, request->compile_seconds) &&
         take_step(build, STEP_COMPILED, building, request->compile_seconds);
}

// Empty if the project has no tests.
static StringList test_command(const OwnBuild *build) {
  const VerifyRequest *const request = build->job->request;
  Arena *const arena = build->job->arena;
  StringList words = {0};
  if (build->build_folder) {
    StringList listing = {0};
    words_add(arena, &listing, "ctest", "--test-dir", build->build_folder, "--show-only");
    if (!text_contains(run(build, listing, request->compile_seconds).output, "Total Tests: 0")) {
      words_add(arena, &words, "ctest", "--test-dir", build->build_folder, "--output-on-failure",
                "--timeout", string_format(arena, "%u", request->run_seconds));
    }
    return words;
  }
  static const char *const GOALS[] = {"check", "test"};
  for (size_t i = 0; i < countof(GOALS) && words.count == 0; i++) {
    StringList asking = {0};
    words_add(arena, &asking, "make", "--dry-run", GOALS[i]);
    words_append(arena, &asking, &request->build_arguments);
    const ProcessResult result = run(build, asking, request->compile_seconds);
    // A folder or a program of that name is no test.
    if (result.status == 0 && !text_contains(result.output, "Nothing to be done") &&
        !text_contains(result.output, "is up to date")) {
      words_append(arena, &words, &request->launcher_words);
      words_add(arena, &words, "make", GOALS[i]);
      words_append(arena, &words, &request->build_arguments);
    }
  }
  return words;
}

static void test(OwnBuild *build) {
  const VerifyRequest *const request = build->job->request;
  Outcome *const outcome = &build->outcome;
  if (!request->gpu.name && !request->launcher) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN, "no AMD GPU");
    return;
  }
  const StringList words = test_command(build);
  if (words.count == 0) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_RAN,
                 build->build_folder ? "ctest knows no tests" : "make has no goal check or test");
    return;
  }
  // make may build the tests first, and ctest limits each test itself.
  outcome->done[STEP_MATCHED] = take_step(build, STEP_MATCHED, words, request->compile_seconds);
  outcome->done[STEP_RAN] = outcome->verdict != VERDICT_INCOMPLETE;
}

static bool translate(OwnBuild *build) {
  const Job *const job = build->job;
  Arena *const arena = job->arena;
  const char *const into = path_join(arena, job->work, "hip");
  const char *problem = has_file(job, "CMakeLists.txt Makefile makefile GNUmakefile")
                            ? hand_work_clear_folder(arena, into)
                            : "it has no CMakeLists.txt and no Makefile";
  if (problem) {
    outcome_stop(&build->outcome, VERDICT_UNUSABLE, STEP_TRANSLATED, problem);
    return false;
  }
  Options *const options = arena_new(arena, Options, 1);
  *options = *job->request->options;
  Buffer gpus = {.arena = arena};
  array_each (const char *const, gpu, &job->request->compiler->architectures) {
    buffer_format(&gpus, "%s%s", gpus.length ? "," : "", *gpu);
  }
  options->architectures = buffer_text(&gpus).data;
  problem = tree_translate_whole(arena, options, job->folder, into, job->request->work_folder,
                                 &build->tree);
  const PortTotals totals = port_totals(build->tree.port);
  build->outcome.error_findings = totals.findings[SEVERITY_ERROR];
  build->outcome.warning_findings = totals.findings[SEVERITY_WARNING];
  build->outcome.done[STEP_TRANSLATED] = !problem;
  if (problem) {
    outcome_stop(&build->outcome, VERDICT_FAILED, STEP_TRANSLATED, problem);
  }
  return !problem;
}

Outcome job_build_project(const Job *job) {
  OwnBuild build = {.job = job,
                    .outcome = {.name = job->name},
                    .build_folder = has_file(job, "CMakeLists.txt")
                                        ? path_join(job->arena, job->work, "build")
                                        : NULL};
  if (translate(&build) && compile(&build)) {
    build.outcome.done[STEP_COMPILED] = build.outcome.done[STEP_LINKED] = true;
    if (job->request->mode == VERIFY_ALL) {
      test(&build);
    }
  }
  tree_destroy(&build.tree);
  return build.outcome;
}
