// This takes a program through the steps up to an executable, and asks whether nvcc accepts the
// original.
#include "command/words.h"
#include "support/file.h"
#include "support/parallel.h"
#include "support/path.h"
#include "support/process.h"
#include "verify/build.h"
#include "verify/hand_work.h"
#include "verify/job.h"

#include <unistd.h>

typedef struct {
  Arena *arena; // NULL until it has been compiled
  CompileResult result;
  int64_t milliseconds;
} Compiled;

// A recipe under one compiler. Each unit is compiled when first asked for.
typedef struct {
  Build build;
  Compiled *units;
  size_t first; // of the units under way
} Attempt;

typedef struct {
  const Job *job;
  Recipe recipe;
  Tree original;
  Tree translated;
  Attempt attempt;
  Attempt filter;
} Builder;

static void compile_unit(void *context, size_t item, unsigned worker) {
  (void)worker;
  const Attempt *const attempt = context;
  Compiled *const unit = &attempt->units[attempt->first + item];
  if (!unit->arena) {
    const int64_t start = process_clock_ms();
    unit->arena = arena_create();
    unit->result = build_compile(unit->arena, &attempt->build, attempt->first + item);
    unit->milliseconds = process_clock_ms() - start;
  }
}

// The first of these units that does not compile, or NULL. It stops soon after that one.
static const CompileResult *compile_units(const Job *job, Attempt *attempt, size_t first,
                                          size_t end) {
  const size_t round = job->jobs > 1 ? end - first : 1;
  for (size_t i = first; i < end; i++) {
    if (!attempt->units[i].arena) {
      attempt->first = i;
      parallel_for(round, job->jobs, compile_unit, attempt);
    }
    if (!attempt->units[i].result.succeeded) {
      return &attempt->units[i].result;
    }
  }
  return NULL;
}

static Attempt start_attempt(const Builder *builder, const Compiler *compiler, const Tree *tree) {
  const Job *const job = builder->job;
  const VerifyRequest *const request = job->request;
  const bool links = request->mode != VERIFY_COMPILE_ONLY && !job->settings.compile_only &&
                     compiler == request->compiler;
  Attempt attempt = {
      .build = {.compiler = compiler,
                .tree = tree,
                .recipe = &builder->recipe,
                .product = links                  ? PRODUCT_OBJECT
                           : request->device_only ? PRODUCT_DEVICE_VERDICT
                                                  : PRODUCT_VERDICT,
                .name = job->folder,
                .folder = path_join(job->arena, job->work, links ? "objects" : "tries"),
                .cache_folder = request->cache_folder,
                .time_limit_seconds = request->compile_seconds},
      .units = arena_new(job->arena, Compiled, builder->recipe.units.count)};
  (void)file_make_folders(attempt.build.folder); // The compiler will say what is wrong with it.
  array_each (const char *const, name, &compiler->architectures) {
    // "gfx942:xnack+" is a gfx942.
    const char *const gpu = text_copy(job->arena, (Text){*name, strcspn(*name, ":")});
    if (!string_list_has(&job->settings.skipped_architectures, gpu)) {
      array_push(job->arena, &attempt.build.architectures, *name);
    }
  }
  return attempt;
}

static void end_attempt(const Builder *builder, const Attempt *attempt) {
  for (size_t i = 0; attempt->units && i < builder->recipe.units.count; i++) {
    if (attempt->units[i].arena) {
      arena_destroy(attempt->units[i].arena);
    }
  }
}

static void fail_with(const Job *job, Outcome *outcome, Verdict verdict, Step step,
                      const Tree *tree, Text messages) {
  const Diagnosis diagnosis = diagnosis_read(job->arena, tree, messages);
  outcome->diagnosis = diagnosis;
  const char *const place =
      diagnosis.path ? string_format(job->arena, "%s:%u: ", diagnosis.path, diagnosis.line) : "";
  outcome_stop(outcome, verdict, step,
               string_format(job->arena, "%s%s%s",
                             verdict == VERDICT_EXCLUDED ? "nvcc refuses it: " : "", place,
                             diagnosis.message));
}

// True, with the outcome set, if nvcc does not compile these units of the original.
static bool is_refused(Builder *builder, size_t first, size_t end, Outcome *outcome) {
  const Job *const job = builder->job;
  if (!builder->filter.units) {
    builder->filter = start_attempt(builder, job->request->nvcc, &builder->original);
  }
  const CompileResult *const failure = compile_units(job, &builder->filter, first, end);
  if (failure) {
    fail_with(job, outcome, VERDICT_EXCLUDED, STEP_COMPILED, &builder->original, failure->messages);
  }
  return failure != NULL;
}

static void link_program(const Builder *builder, Outcome *outcome) {
  const Job *const job = builder->job;
  StringList headers = {0};
  for (size_t i = 0; i < builder->recipe.units.count; i++) {
    words_append(job->arena, &headers, &builder->attempt.units[i].result.headers);
  }
  const Build *const build = &builder->attempt.build;
  const LinkResult result = build_link(job->arena, build, &headers, job->executable);
  outcome->done[STEP_LINKED] = result.succeeded;
  if (result.missing_library) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_LINKED,
                 string_format(job->arena, "lib%s is not installed", result.missing_library));
  } else if (!result.succeeded) {
    fail_with(job, outcome, VERDICT_FAILED, STEP_LINKED, build->tree, result.messages);
  }
}

// Compiles the units from `first` up to `end`, and links them if they are a program to be run.
static void judge(Builder *builder, size_t first, size_t end, Outcome *outcome) {
  const Job *const job = builder->job;
  const NvccFilter filter = job->request->filter;
  Attempt *const attempt = &builder->attempt;
  if (filter == FILTER_ALL && is_refused(builder, first, end, outcome)) {
    return;
  }
  const CompileResult *const failure = compile_units(job, attempt, first, end);
  for (size_t i = first; i < end && attempt->units[i].arena; i++) {
    outcome->compiled_units++;
    outcome->cached_units += attempt->units[i].result.was_cached;
    outcome->milliseconds += attempt->units[i].milliseconds;
  }
  if (!failure) {
    outcome->done[STEP_COMPILED] = true;
    if (attempt->build.product == PRODUCT_OBJECT) {
      link_program(builder, outcome);
    } else if (job->request->mode != VERIFY_COMPILE_ONLY) {
      outcome->reason = string_format(job->arena, "only compiled: %s", job->settings.compile_only);
    }
  } else if (filter != FILTER_FAILURES || !is_refused(builder, first, end, outcome)) {
    fail_with(job, outcome, VERDICT_FAILED, STEP_COMPILED, attempt->build.tree, failure->messages);
  }
}

// The translation options say how sources are compiled, too.
static StringList extra_flags(const Job *job) {
  Arena *const arena = job->arena;
  const Options *const options = job->request->options;
  StringList flags = {0};
  words_append(arena, &flags, &job->settings.flags);
  array_each (const char *const, folder, &options->include_folders) {
    // A relative one belongs to the tree that is translated.
    const char *const absolute = path_absolute(arena, *folder);
    words_add(arena, &flags, "-I",
              **folder == '/' ? absolute : path_relative(arena, absolute, job->folder));
  }
  array_each (const char *const, macro, &options->defines) {
    words_add(arena, &flags, "-D", *macro);
  }
  array_each (const char *const, macro, &options->undefines) {
    words_add(arena, &flags, "-U", *macro);
  }
  if (options->standard) {
    words_add(arena, &flags, "-std", options->standard);
  }
  return flags;
}

static bool defines_kernel(Arena *arena, const Unit *unit) {
  Text content;
  return file_read(arena, unit->source, LARGEST_SOURCE, &content) == 0 &&
         text_contains(content, "__global__");
}

static void keep_counted_units(const Job *job, UnitList *units) {
  const VerifyRequest *const request = job->request;
  size_t kept = 0;
  array_each (const Unit, unit, units) {
    if ((unit->language == LANGUAGE_CUDA || !(request->device_only || request->kernels_only)) &&
        (!request->kernels_only || defines_kernel(job->arena, unit))) {
      units->items[kept++] = *unit;
    }
  }
  units->count = kept;
}

// False, with the outcome set, if it cannot go on to the compiler.
static bool prepare(Builder *builder, Outcome *outcome) {
  const Job *const job = builder->job;
  const VerifyRequest *const request = job->request;
  const StringList flags = extra_flags(job);
  const char *problem =
      recipe_read(job->arena,
                  &(RecipeRequest){job->folder, &job->settings.sources, &flags,
                                   request->options->compile_database, request->work_folder},
                  &builder->recipe);
  if (problem) {
    outcome_stop(outcome, request->filter ? VERDICT_EXCLUDED : VERDICT_UNUSABLE, STEP_TRANSLATED,
                 problem);
    return false;
  }
  builder->original = tree_original(job->arena, job->folder, &builder->recipe);
  if (request->mode != VERIFY_RECORD) {
    const char *const into = path_join(job->arena, job->work, "hip");
    problem = hand_work_clear_folder(job->arena, into);
    if (problem) {
      outcome_stop(outcome, VERDICT_UNUSABLE, STEP_TRANSLATED, problem);
      return false;
    }
    problem = tree_translate(job->arena, request->options, job->folder, &builder->recipe, into,
                             request->work_folder, &builder->translated);
    const PortTotals totals = port_totals(builder->translated.port);
    outcome->done[STEP_TRANSLATED] = !problem;
    outcome->error_findings = totals.findings[SEVERITY_ERROR];
    outcome->warning_findings = totals.findings[SEVERITY_WARNING];
  }
  if (problem) {
    outcome_stop(outcome, VERDICT_FAILED, STEP_TRANSLATED, problem);
    return false;
  }
  keep_counted_units(job, &builder->recipe.units);
  builder->attempt =
      start_attempt(builder, request->compiler,
                    request->mode == VERIFY_RECORD ? &builder->original : &builder->translated);
  if (builder->attempt.build.architectures.count == 0) {
    outcome_stop(outcome, VERDICT_INCOMPLETE, STEP_COMPILED,
                 string_format(job->arena, SETTINGS_FILE " skips %s",
                               words_join(job->arena, &request->compiler->architectures)));
    return false;
  }
  return true;
}

OutcomeList job_build(const Job *job) {
  Builder builder = {.job = job};
  OutcomeList outcomes = {0};
  Outcome start = {.name = job->name};
  unlink(job->executable);
  if (prepare(&builder, &start)) {
    const size_t count = builder.recipe.units.count;
    const size_t stride = job->request->per_file ? 1 : count;
    for (size_t first = 0; first < count; first += stride) {
      Outcome outcome = start;
      if (job->request->per_file) {
        const char *const source = builder.recipe.units.items[first].source;
        outcome.name =
            path_join(job->arena, job->name, path_relative(job->arena, source, job->folder));
      }
      judge(&builder, first, first + stride, &outcome);
      array_push(job->arena, &outcomes, outcome);
    }
  } else {
    array_push(job->arena, &outcomes, start);
  }
  end_attempt(&builder, &builder.attempt);
  end_attempt(&builder, &builder.filter);
  tree_destroy(&builder.translated);
  return outcomes;
}
