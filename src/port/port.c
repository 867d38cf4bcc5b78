// Takes the files through the steps of a run. Reading them and applying the rules go over threads.
#include "port/port.h"

#include "buildfiles/buildfiles.h"
#include "index/parents.h"
#include "index/pastes.h"
#include "index/summary.h"
#include "lex/lexer.h"
#include "port/placement.h"
#include "project/graph.h"
#include "project/neighbours.h"
#include "project/open.h"
#include "rules/rules.h"
#include "rules/unanalysed.h"
#include "support/parallel.h"

// Text has no NUL bytes, and a file with one this early is not text.
enum { BINARY_PROBE = 8000 };

typedef struct {
  Port *port;
  Arena **scratch;       // one a job
  UnitNames *unit_names; // one a job
  FileList batch;
  const char *step;
  const RuleSet *rules;
  Candidates *candidates; // one a file
  Facts facts;
} Run;

static void show_progress(const Run *run, size_t item, unsigned worker) {
  const ProjectRequest *const request = run->port->project.request;
  if (worker == 0 && request->progress) {
    request->progress(run->step, item, run->batch.count);
  }
}

static int compare_sizes(const void *left, const void *right) {
  const ProjectFile *const a = *(ProjectFile *const *)left;
  const ProjectFile *const b = *(ProjectFile *const *)right;
  return a->size != b->size ? three_way(b->size, a->size) : three_way(a->number, b->number);
}

// The largest files go first: no core is left with one at the end, and each job's scratch memory
// gets its full size at once.
static void for_each_in_batch(Run *run, const char *step, ParallelWork *work) {
  run->step = step;
  array_sort(&run->batch, compare_sizes);
  parallel_for(run->batch.count, run->port->project.options->jobs, work, run);
}

static void summarise_file(void *context, size_t item, unsigned worker) {
  const Run *const run = context;
  const Project *const project = &run->port->project;
  ProjectFile *const file = run->batch.items[item];
  Arena *const arena = run->port->arenas.items[worker];
  Arena *const scratch = run->scratch[worker];
  show_progress(run, item, worker);
  const bool keeps_text = project->keeps_text || file->is_named;
  Text text;
  if (project_text(project, file, keeps_text ? arena : scratch, arena, &text)) {
    file->changes.arena = arena;
    if (memchr(text.data, '\0', text.length < BINARY_PROBE ? text.length : BINARY_PROBE)) {
      file->role = ROLE_DATA;
      changes_report(
          &file->changes, (Text){0}, "not-translated", SEVERITY_WARNING,
          "this file holds NUL bytes, so it was taken for binary data and not translated",
          "If it is a source, save it as UTF-8.");
    } else {
      const Source source = source_lex(scratch, text, project->mappings);
      file->summary = summary_make(arena, scratch, &source, project->mappings, project->options,
                                   file->role == ROLE_CUDA_UNIT);
      file->changes.source = keeps_text ? text : (Text){0};
    }
  }
  arena_reset(scratch);
}

// Reads the sources, then what they include, until no new file turns up.
static void read_sources(Run *run) {
  Project *const project = &run->port->project;
  do {
    run->batch.count = 0;
    for (size_t i = 0; i < project->files.count; i++) {
      ProjectFile *const file = project->files.items[i];
      if (file_is_source(file) && !file->was_read && !file->failed) {
        array_push(project->arena, &run->batch, file);
      }
    }
    for_each_in_batch(run, "reading", summarise_file);
    for (size_t i = 0; i < run->batch.count; i++) {
      graph_resolve_includes(project, run->batch.items[i], run->scratch[0]);
      arena_reset(run->scratch[0]);
    }
    if (project->request->looks_around) {
      neighbours_add_definitions(project, run->scratch[0], &run->batch);
      arena_reset(run->scratch[0]);
    }
  } while (run->batch.count > 0);
  graph_finish(project);
}

static RuleContext context_for(const Run *run, ProjectFile *file, const Source *source,
                               unsigned worker) {
  return (RuleContext){.scratch = run->scratch[worker],
                       .options = run->port->project.options,
                       .project = &run->port->project,
                       .index = &run->port->index,
                       .facts = run->facts.files,
                       .file = file,
                       .source = source,
                       .changes = &file->changes,
                       .unit_names = &run->unit_names[worker]};
}

static void find_candidates(void *context, size_t item, unsigned worker) {
  const Run *const run = context;
  const Project *const project = &run->port->project;
  ProjectFile *const file = run->batch.items[item];
  Arena *const arena = run->port->arenas.items[worker];
  Arena *const scratch = run->scratch[worker];
  Text text;
  // Where every unit is parsed anyway, candidates only tell which branches to force.
  if ((project->options->parse == PARSE_AUTO || file->summary.has_branches) &&
      project_text(project, file, scratch, arena, &text)) {
    const Source source = source_lex(scratch, text, project->mappings);
    RuleContext rules = context_for(run, file, &source, worker);
    run->candidates[file->number] = rules_find_candidates(run->rules, &rules, arena);
  }
  arena_reset(scratch);
}

static void translate_file(void *context, size_t item, unsigned worker) {
  const Run *const run = context;
  const Project *const project = &run->port->project;
  ProjectFile *const file = run->batch.items[item];
  Arena *const arena = run->port->arenas.items[worker];
  Arena *const scratch = run->scratch[worker];
  show_progress(run, item, worker);
  const Text kept = file->changes.source;
  Text text;
  if (project_text(project, file, scratch, arena, &text)) {
    file->first_runtime_use = file->first_kernel_use = UINT32_MAX;
    file->changes = (Changes){.arena = arena, .source = text};
    const Source source = source_lex(scratch, text, project->mappings);
    RuleContext rules = context_for(run, file, &source, worker);
    rules_run(run->rules, &rules);
    changes_finish(&file->changes);
    file->changes.source = kept;
  }
  arena_reset(scratch);
}

static void translate_sources(Run *run) {
  Project *const project = &run->port->project;
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file_is_translated(file)) {
      array_push(project->arena, &run->batch, file);
    }
  }
  run->candidates = arena_new(project->arena, Candidates, project->files.count);
  for_each_in_batch(run, "reading", find_candidates);
  run->facts = sema_run(project, run->candidates);
  for_each_in_batch(run, "translating", translate_file);
  sema_close(&run->facts);
  unanalysed_keep_one_a_cause(project);
}

Port *port_run(const ProjectRequest *request) {
  const Options *const options = request->options;
  Arena *const arena = arena_create();
  Port *const port = arena_new(arena, Port, 1);
  Project *const project = &port->project;
  *project = (Project){
      .arena = arena, .request = request, .options = options, .hides_twins = options->keep_cuda};
  Run run = {.port = port,
             .scratch = arena_new(arena, Arena *, options->jobs),
             .unit_names = arena_new(arena, UnitNames, options->jobs),
             .rules = rules_prepare(arena, request->shuffle)};
  for (unsigned job = 0; job < options->jobs; job++) {
    array_push(arena, &port->arenas, arena_create());
    run.scratch[job] = arena_create();
    run.unit_names[job].arena = arena_create();
  }
  project->mappings = mapping_open(arena, &options->mapping_files, &project->errors);
  if (project->mappings) {
    project_open(project);
    const BuildTables *const tables = buildfiles_prepare(project);
    read_sources(&run);
    project_place_files(project);
    port->index = index_make(project);
    port->index.pastes =
        port->index.has_paste ? pastes_plan(project, &port->index, run.scratch[0]) : NULL;
    port->index.parents = parents_find(project, run.scratch[0]);
    translate_sources(&run);
    placement_run(project);
    buildfiles_translate(project, tables);
  }
  for (unsigned job = 0; job < options->jobs; job++) {
    arena_destroy(run.scratch[job]);
    arena_destroy(run.unit_names[job].arena);
  }
  return port;
}

void port_destroy(Port *port) {
  for (size_t i = 0; i < port->arenas.count; i++) {
    arena_destroy(port->arenas.items[i]);
  }
  arena_destroy(port->project.arena);
}

bool port_changes(const Port *port, ProjectFile *file, Arena *arena, Changes *changes) {
  Text text = {0};
  const bool readable = project_text(&port->project, file, arena, NULL, &text);
  *changes = file->changes;
  changes->source = text;
  return readable;
}

bool port_output(const Port *port, ProjectFile *file, Arena *arena, Text *output) {
  Changes changes;
  if (!port_changes(port, file, arena, &changes)) {
    return false;
  }
  *output = encoding_encode(
      arena, changes.edits.count ? changes_apply(arena, &changes, changes.source) : changes.source,
      file->encoding);
  return true;
}

PortTotals port_totals(const Port *port) {
  PortTotals totals = {0};
  for (size_t i = 0; i < port->project.files.count; i++) {
    const ProjectFile *const file = port->project.files.items[i];
    if (!file->selected) {
      continue;
    }
    const bool changed = file->changes.edits.count > 0 && !file->failed;
    totals.sources += file_is_source(file);
    totals.changed += changed;
    totals.copied += !changed && !file->failed && file->role <= ROLE_LINK;
    totals.failed += file->failed;
    totals.edits += changed ? file->changes.edits.count : 0;
    array_each (const Finding, finding, &file->changes.findings) {
      totals.findings[finding->severity]++;
    }
  }
  return totals;
}

int port_exit_status(const Port *port) {
  const PortTotals totals = port_totals(port);
  return totals.failed > 0 || port->project.errors.count > 0 ? 2
                                                             : totals.findings[SEVERITY_ERROR] > 0;
}
