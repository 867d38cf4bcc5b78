#include "port/port.h"

#include "buildfiles/buildfiles.h"
#include "port/placement.h"
#include "project/graph.h"
#include "project/neighbours.h"
#include "project/open.h"
#include "rules/rules.h"
#include "sema/sema.h"
#include "support/parallel.h"

// Text has no NUL bytes, and a file with one this early is not text.
enum { BINARY_PROBE = 8000 };

typedef struct {
  Port *port;
  Arena **scratch; // one a job
  FileList batch;
  const char *step;
  Index index;
  const RuleSet *rules;
  Questions *questions; // one a file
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

static void forget_results(ProjectFile *file) {
  file->needs.count = file->provided.count = file->uses.count = file->compat_headers.count = 0;
  file->first_runtime_use = file->first_kernel_use = UINT32_MAX;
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
    forget_results(file);
    file->changes = (Changes){.arena = arena, .source = text};
    const Source source = source_lex(scratch, text, project->mappings);
    rules_run(run->rules, &(RuleContext){.scratch = scratch,
                                         .options = project->options,
                                         .project = project,
                                         .index = &run->index,
                                         .file = file,
                                         .source = &source,
                                         .changes = &file->changes,
                                         .questions = &run->questions[file->number]});
    changes_finish(&file->changes);
    file->changes.source = kept;
  }
  arena_reset(scratch);
}

static void translate_sources(Run *run) {
  Project *const project = &run->port->project;
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file->selected && file_is_source(file)) {
      array_push(project->arena, &run->batch, file);
    }
  }
  for_each_in_batch(run, "translating", translate_file);

  size_t asking = 0;
  for (size_t i = 0; i < run->batch.count; i++) {
    if (run->questions[run->batch.items[i]->number].items.count > 0) {
      run->batch.items[asking++] = run->batch.items[i];
    }
  }
  run->batch.count = asking;
  if (asking == 0 && project->options->parse == PARSE_AUTO) {
    return;
  }
  Changes *const trouble = arena_new(project->arena, Changes, project->files.count);
  // Every fork would copy the page tables of this memory.
  for (unsigned job = 0; job < project->options->jobs; job++) {
    arena_destroy(run->scratch[job]);
    run->scratch[job] = arena_create();
  }
  sema_answer(project, run->questions, trouble);
  for_each_in_batch(run, "translating", translate_file);
  for (size_t i = 0; i < project->files.count; i++) {
    array_each (const Finding, finding, &trouble[i].findings) {
      array_push(project->arena, &project->files.items[i]->changes.findings, *finding);
    }
  }
}

Port *port_run(const ProjectRequest *request) {
  const Options *const options = request->options;
  Arena *const arena = arena_create();
  Port *const port = arena_new(arena, Port, 1);
  Project *const project = &port->project;
  *project = (Project){.arena = arena, .request = request, .options = options};
  Run run = {.port = port,
             .scratch = arena_new(arena, Arena *, options->jobs),
             .rules = rules_prepare(arena)};
  for (unsigned job = 0; job < options->jobs; job++) {
    array_push(arena, &port->arenas, arena_create());
    run.scratch[job] = arena_create();
  }
  project->mappings = mapping_open(arena, &options->mapping_files, &project->errors);
  if (project->mappings) {
    project_open(project);
    read_sources(&run);
    project_place_files(project);
    run.index = index_make(project, run.scratch[0]);
    run.questions = arena_new(arena, Questions, project->files.count);
    translate_sources(&run);
    placement_run(project);
    buildfiles_translate(project);
  }
  for (unsigned job = 0; job < options->jobs; job++) {
    arena_destroy(run.scratch[job]);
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
