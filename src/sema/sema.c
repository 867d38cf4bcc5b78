#include "sema/sema.h"

#include "project/graph.h"
#include "sema/unit.h"
#include "sema/workers.h"
#include "support/file.h"
#include "support/path.h"

// A header's questions are put to this many of the units that include it, the nearest first.
enum { MOST_UNITS_A_HEADER = 4 };

typedef struct {
  Project *project;
  Questions *questions;
  Changes *trouble;
  Libclang clang;
  FileList units;
  const char *toolkit; // for the round in hand
} Sema;

static const char *find_toolkit(const Project *project) {
  const char *const given = project->options->cuda_path;
  const char *const candidates[] = {getenv("CUDA_PATH"), getenv("CUDA_HOME"), "/usr/local/cuda",
                                    "/opt/cuda", "/usr/lib/cuda"};
  for (size_t i = 0; i < (given ? 1 : countof(candidates)); i++) {
    const char *const folder = given ? given : candidates[i];
    if (folder && *folder &&
        file_is_regular(path_join(project->arena, folder, "include/cuda_runtime.h"))) {
      return path_absolute(project->arena, folder);
    }
  }
  return NULL;
}

static void report(const Sema *sema, const ProjectFile *file, const char *message,
                   const char *advice) {
  Changes *const changes = &sema->trouble[file->number];
  changes->arena = sema->project->arena;
  changes_report(changes, (Text){0}, "parse-failed", SEVERITY_WARNING, message, advice);
}

// Real headers cannot help a question in code that the parse never reached.
static bool has_open_question(const Questions *questions, bool is_retry) {
  array_each (const Question, question, &questions->items) {
    if (question->fact.owner == OWNER_UNKNOWN && !(is_retry && question->may_be_unreached)) {
      return true;
    }
  }
  return false;
}

static void choose_units(Sema *sema, bool is_retry) {
  const Project *const project = sema->project;
  bool *const chosen = arena_new(project->arena, bool, project->files.count);
  Arena *const scratch = arena_create();
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    chosen[i] |= project->options->parse == PARSE_ALL && !is_retry && file->selected &&
                 !file->failed && file->role <= ROLE_HOST_UNIT && file->includers.count == 0;
    if (!has_open_question(&sema->questions[i], is_retry)) {
      continue;
    }
    const FileList including = graph_including(scratch, project, file);
    size_t found = 0;
    for (size_t j = 0; j < including.count && found < MOST_UNITS_A_HEADER; j++) {
      if (including.items[j]->includers.count == 0) {
        chosen[including.items[j]->number] = true;
        found++;
      }
    }
    chosen[i] |= found == 0;
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  sema->units.count = 0;
  for (size_t i = 0; i < project->files.count; i++) {
    if (chosen[i]) {
      array_push(project->arena, &sema->units, project->files.items[i]);
    }
  }
}

static Text parse_in_worker(void *context, size_t item) {
  const Sema *const sema = context;
  return unit_parse(sema->project->arena, &(Unit){&sema->clang, sema->project, sema->questions,
                                                  sema->units.items[item], sema->toolkit});
}

static const char *next_cell(Arena *arena, Text *line) {
  Text cell = {0};
  text_split(line, '\t', &cell);
  return text_copy(arena, cell);
}

static void read_fact(const Sema *sema, Text line) {
  Arena *const arena = sema->project->arena;
  const size_t file = strtoul(next_cell(arena, &line), NULL, 10);
  const size_t number = strtoul(next_cell(arena, &line), NULL, 10);
  Fact fact = {.owner = (Owner)strtoul(next_cell(arena, &line), NULL, 10)};
  fact.scope = next_cell(arena, &line);
  fact.type = next_cell(arena, &line);
  fact.typedefs = next_cell(arena, &line);
  if (file < sema->project->files.count && number < sema->questions[file].items.count) {
    question_learn(&sema->questions[file].items.items[number], fact);
  }
}

static void read_result(const Sema *sema, const ProjectFile *unit, const WorkerResult *result,
                        bool is_retry) {
  Arena *const arena = sema->project->arena;
  const char *const consequence =
      "The unit was still translated, and each name that needed the parse is reported at its line.";
  if (!text_ends_with(result->output, "done\n")) {
    report(sema, unit,
           result->start_error
               ? string_format(arena, "no process could be started to parse this unit: %s",
                               strerror(result->start_error))
           : result->timed_out
               ? string_format(
                     arena, "libclang did not finish parsing this unit in %u s (--parse-timeout)",
                     sema->project->options->parse_timeout)
               : "libclang crashed on this unit",
           consequence);
    return;
  }
  Text rest = result->output;
  for (Text line; text_split(&rest, '\n', &line);) {
    const char *const kind = next_cell(arena, &line);
    if (string_is(kind, "fact")) {
      read_fact(sema, line);
    } else if (string_is(kind, "error") && !is_retry) {
      report(
          sema, unit,
          string_format(arena, "libclang could not parse all of this unit: %.*s", TEXT_ARGS(line)),
          string_format(arena, "%s Pass the -I, -D and -std flags that it is built with, or -p.",
                        consequence));
    }
  }
}

static void parse_round(Sema *sema, const char *toolkit, bool is_retry) {
  const Project *const project = sema->project;
  choose_units(sema, is_retry);
  // A unit that crashed or hung once is not tried again.
  size_t kept = 0;
  for (size_t i = 0; i < sema->units.count; i++) {
    if (sema->trouble[sema->units.items[i]->number].findings.count == 0) {
      sema->units.items[kept++] = sema->units.items[i];
    }
  }
  sema->toolkit = toolkit;
  const WorkerResult *const results = workers_run(
      project->arena, &(WorkerPlan){kept, project->options->jobs, project->options->parse_timeout,
                                    parse_in_worker, sema, project->request->progress});
  for (size_t i = 0; i < kept; i++) {
    read_result(sema, sema->units.items[i], &results[i], is_retry);
  }
}

void sema_answer(Project *project, Questions *questions, Changes *trouble) {
  Sema sema = {.project = project, .questions = questions, .trouble = trouble};
  for (size_t i = 0; i < project->files.count; i++) {
    questions_sort(&questions[i]);
    questions[i].answered = true;
  }
  const char *const problem = libclang_load(project->arena, &sema.clang);
  if (problem) {
    for (size_t i = 0; i < project->files.count; i++) {
      const ProjectFile *const file = project->files.items[i];
      if (file->selected && (questions[i].items.count > 0 ||
                             (project->options->parse == PARSE_ALL && file_is_source(file)))) {
        report(&sema, file, string_format(project->arena, "this needs a parse, but %s", problem),
               "Install libclang 19 or later (Debian and Ubuntu: apt install libclang1-19), or "
               "name it in CU2HIP_LIBCLANG.");
        break;
      }
    }
    return;
  }
  const char *const toolkit = sema.clang.resource_folder ? find_toolkit(project) : NULL;
  const bool parses_all = project->options->parse == PARSE_ALL;
  parse_round(&sema, parses_all ? toolkit : NULL, false);
  if (toolkit && !parses_all) {
    parse_round(&sema, toolkit, true);
  }
}
