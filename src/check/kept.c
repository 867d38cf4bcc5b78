// This plans each file as --keep-cuda would, but with the aliases that the tree has. What the plan
// would then have to write is a finding.
#include "check/kept.h"

#include "buildfiles/build_file.h"
#include "buildfiles/keep_build.h"
#include "lex/lexer.h"
#include "port/compat.h"
#include "port/keep.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>

#define UPDATE "Run `cu2hip --keep-cuda --in-place %s`, and commit what it changes."

typedef struct {
  Port *port;
  const char *top;
  const char *advice;
  Aliases aliases;
  Text adapters;
} Kept;

// From git's index, where the run reads that. Returns an errno value.
static int read_file(const Project *project, const char *absolute, Text *content) {
  const ProjectRequest *const request = project->request;
  return request->reader
             ? request->reader(request->reader_context, project->arena, absolute, content)
             : file_read(project->arena, absolute, LARGEST_SOURCE, content);
}

static bool read_or_fail(Project *project, const char *path, Text *content) {
  const int error = read_file(project, path_absolute(project->arena, path), content);
  if (error) {
    array_push(project->arena, &project->errors,
               string_format(project->arena, "cannot read %s: %s", path, strerror(error)));
  }
  return !error;
}

static Aliases read_aliases(Arena *arena, Text text) {
  Aliases aliases = {0};
  const Source source = source_lex(arena, text, NULL);
  array_each (const Directive, define, &source.directives) {
    const Token *const name = define->hash + 2;
    if (define->kind == DIRECTIVE_DEFINE && !text_starts_with(token_text(name), "CU2HIP_")) {
      const Text whole = token_span(name, define->end - 1);
      const bool is_guarded = define[-1].kind == DIRECTIVE_IF;
      Alias *const alias = arena_new(arena, Alias, 1);
      *alias = (Alias){text_of(text_copy(arena, token_text(name))),
                       text_copy(arena, text_slice(whole, name->length, whole.length)),
                       is_guarded ? text_copy(arena, token_text(define[-1].hash + 2)) : NULL};
      *map_slot(arena, &aliases.by_name, alias->name) = alias;
      array_push(arena, &aliases.sorted, alias);
    }
  }
  return aliases;
}

static void report(ProjectFile *file, size_t start, size_t end, const char *rule,
                   const char *message, const char *advice) {
  changes_report(&file->changes, text_slice(file->changes.source, start, end), rule, SEVERITY_ERROR,
                 message, advice);
}

static void report_name(const KeptSource *source, const Rename *rename, const char *header,
                        const char *advice) {
  const size_t start = (size_t)(rename->token->start - source->source.text.data);
  report(source->file, start, start + rename->token->length, "missing-alias",
         string_format(source->scratch, "%s lacks %.*s", header, TEXT_ARGS(rename->alias.name)),
         advice);
}

static bool is_in_twin(const Twins *twins, Text text, const KeptEdit *kept) {
  array_each (const Twin, twin, twins) {
    // Whole lines that only AMD gets are put at the end of a twin, or are all of it.
    const char *const at = text.data + kept->edit.start;
    const char *const end = twin->tail.data + twin->tail.length;
    if (at >= twin->head.data && at <= end &&
        (at < end || twin->cuda_side.length == 0 || kept->start == kept->end)) {
      return true;
    }
  }
  return false;
}

static void report_stale_twins(const Kept *kept, ProjectFile *file, Arena *scratch,
                               const Twins *twins) {
  array_each (const Twin, twin, twins) {
    if (twin_is_stale(scratch, twin)) {
      const size_t start = (size_t)(text_trim(twin->cuda_side).data - file->changes.source.data);
      report(file, start, start, "missing-amd-side",
             "these lines have changed, and their side for AMD has not", kept->advice);
    }
  }
}

static void check_includes(const Kept *kept, const KeptSource *source) {
  const Project *const project = &kept->port->project;
  ProjectFile *const file = source->file;
  array_each (const Include, include, &file->summary.includes) {
    const char *const path =
        string_format(source->scratch, "%s/" KEEP_STAND_INS "/%s", kept->top, include->written);
    Text content;
    // Another library's header may be the project's own, which a check of a few files cannot tell.
    if (include->toolkit && keep_needs_stand_in(kept->port, NULL, include) &&
        read_file(project, path, &content) != 0) {
      report(file, include->offset + 1, include->offset + 1 + strlen(include->written),
             "missing-alias",
             string_format(source->scratch, KEEP_STAND_INS " lacks %s", include->written),
             kept->advice);
    }
  }
}

static bool is_reported_at(const ProjectFile *file, uint32_t offset) {
  array_each (const Finding, finding, &file->changes.findings) {
    if (finding->offset == offset && finding->severity == SEVERITY_ERROR) {
      return true;
    }
  }
  return false;
}

static void check_adapters(const Kept *kept, const KeptSource *source) {
  array_each (const Need, need, &source->file->needs) {
    const bool is_compat = compat_is_header(need->header);
    const char *const line = string_format(source->scratch, is_compat ? "\"%s\"" : "<%s>",
                                           is_compat ? path_name(need->header) : need->header);
    if (!text_contains(kept->adapters, line) && !is_reported_at(source->file, need->offset)) {
      report(source->file, need->offset,
             need->offset + source_token_at(&source->source, need->offset)->length, "missing-alias",
             string_format(source->scratch, KEEP_ADAPTERS " lacks %s, which this needs", line),
             kept->advice);
    }
  }
}

static void check_source(const Kept *kept, const KeptSource *source) {
  const Twins twins = twins_find(source->scratch, source->text);
  const TwinPlan plan = keep_plan(source, &kept->aliases);
  uint32_t reported_until = 0;
  array_each (const KeptEdit, planned, &plan.edits) {
    const Edit *const edit = &planned->edit;
    if (planned->fate == FATE_STOOD_IN || is_in_twin(&twins, source->text, planned)) {
      continue;
    }
    const Renames renames = keep_renames(source, edit);
    if (renames.count > 0 && !map_get(&kept->aliases.by_name, renames.items[0].alias.name)) {
      report_name(source, &renames.items[0], KEEP_ALIASES, kept->advice);
    } else if (edit->start >= reported_until) {
      const Token *const token = source_token_at(&source->source, edit->start);
      const size_t start = (size_t)(token->start - source->source.text.data);
      report(source->file, start, start + token->length, "missing-amd-side",
             string_is(keep_maker(edit), "ptx") ? "this PTX has no side for AMD"
             : planned->fate == FATE_SHARED
                 ? "this needs a change that both compilers take"
                 : "this must read otherwise on AMD, and has no side for it",
             kept->advice);
      const char *const line_end = strchr(source->text.data + edit->end, '\n');
      reported_until = line_end ? (uint32_t)(line_end - source->text.data) : UINT32_MAX;
      reported_until = planned->end > reported_until ? planned->end : reported_until;
    }
  }
  const Renames pasted = keep_pasted_renames(source);
  array_each (const Rename, rename, &pasted) {
    if (!map_get(&kept->aliases.by_name, rename->alias.name)) {
      report_name(source, rename, KEEP_ALIASES, kept->advice);
    }
  }
  report_stale_twins(kept, source->file, source->scratch, &twins);
  check_includes(kept, source);
  check_adapters(kept, source);
}

// What a translation adds to a build file depends on all the others, and a check may see only a
// few. So only the words that it replaces count.
static void check_build_file(const Kept *kept, ProjectFile *file, Arena *scratch, Text text) {
  const Twins twins = twins_find(scratch, text);
  const TwinPlan plan = keep_build_plan(scratch, &kept->port->project, file, text);
  uint32_t reported_until = 0;
  array_each (const KeptEdit, planned, &plan.edits) {
    const Edit *const edit = &planned->edit;
    if (planned->fate != FATE_STOOD_IN && edit->start < edit->end &&
        edit->start >= reported_until && !is_in_twin(&twins, text, planned)) {
      const size_t start = edit->start + strspn(text.data + edit->start, " \t");
      report(file, start, start, "missing-amd-side",
             "this must read otherwise with USE_HIP, and has no side for it", kept->advice);
      reported_until = planned->end;
    }
  }
  report_stale_twins(kept, file, scratch, &twins);
}

typedef void SourceCheck(const Kept *kept, const KeptSource *source);

static void check_files(const Kept *kept, SourceCheck *check) {
  const Project *const project = &kept->port->project;
  Arena *const scratch = arena_create();
  keep_begin(kept->port);
  array_each (ProjectFile *const, entry, &project->files) {
    ProjectFile *const file = *entry;
    KeptSource source;
    Text text;
    file->changes.arena = project->arena;
    if (keep_open(scratch, kept->port, file, &source)) {
      file->changes.source = source.text;
      check(kept, &source);
    } else if (kept->top && file->selected && file->role == ROLE_DATA && file->was_read &&
               project_text(project, file, scratch, NULL, &text)) {
      file->changes.source = text;
      check_build_file(kept, file, scratch, text);
    }
    if (file->changes.source.data) {
      changes_finish(&file->changes);
    }
    file->changes.source = (Text){0};
    arena_reset(scratch);
  }
  arena_destroy(scratch);
}

void kept_check_folder(Port *port, const char *top) {
  Project *const project = &port->project;
  Arena *const arena = project->arena;
  Kept kept = {.port = port, .top = top};
  Text aliases;
  if (!project->mappings || !read_or_fail(project, path_join(arena, top, KEEP_ALIASES), &aliases)) {
    return;
  }
  const char *const problem = keep_version_problem(arena, aliases);
  if (problem) {
    array_push(arena, &project->errors, problem);
  } else if (read_or_fail(project, path_join(arena, top, KEEP_ADAPTERS), &kept.adapters)) {
    kept.aliases = read_aliases(arena, aliases);
    kept.advice = string_format(arena, UPDATE, path_relative(arena, top, path_real(arena, ".")));
    check_files(&kept, check_source);
  }
}

void kept_warn_of_inner_trees(Port *port) {
  Project *const project = &port->project;
  array_each (ProjectFile *const, file, &project->files) {
    const Text path = text_of((*file)->path);
    if ((*file)->selected && text_ends_with(path, "/" KEEP_ALIASES)) {
      array_push(
          project->arena, &project->warnings,
          string_format(project->arena,
                        "%.*s was ported with --keep-cuda: name it to have its aliases checked",
                        (int)(path.length - strlen("/" KEEP_ALIASES)), path.data));
    }
  }
}

// HIP has a name such as __shfl_sync itself, though not with all of CUDA's meaning.
static bool is_missing_in_hip(const Project *project, const Alias *alias) {
  return !alias->condition && (!text_contains_any_case(text_of(alias->value), "cu2hip") ||
                               mapping_find_prefix(project->mappings, alias->name));
}

static void report_lacking(const Kept *kept, const KeptSource *source, const Renames *renames) {
  array_each (const Rename, rename, renames) {
    const Alias *const alias = &rename->alias;
    if (!map_get(&kept->aliases.by_name, alias->name) &&
        is_missing_in_hip(&kept->port->project, alias)) {
      report_name(source, rename, kept->advice,
                  text_contains_any_case(text_of(alias->value), "cu2hip")
                      ? string_format(source->scratch,
                                      "HIP has nothing that means just the same: see `cu2hip "
                                      "explain %.*s`.",
                                      TEXT_ARGS(alias->name))
                      : string_format(source->scratch, "Add `#define %.*s%s` to it.",
                                      TEXT_ARGS(alias->name), alias->value));
    }
  }
}

static void check_names(const Kept *kept, const KeptSource *source) {
  uint32_t last_ptx_line = 0;
  array_each (const Edit, edit, &source->file->changes.edits) {
    if (keep_drops(source, edit)) {
      continue;
    }
    const Renames renames = keep_renames(source, edit);
    report_lacking(kept, source, &renames);
    if (string_is(keep_maker(edit), "ptx") && edit->start >= last_ptx_line) {
      report(source->file, edit->start, edit->start, "missing-amd-side",
             "this PTX has no side for AMD",
             "Put it behind `#ifndef USE_HIP`. `cu2hip FILE` prints a translation for the #else.");
      const char *const end = strchr(source->text.data + edit->end, ';');
      last_ptx_line = end ? (uint32_t)(end - source->text.data) : UINT32_MAX;
    }
  }
  const Renames pasted = keep_pasted_renames(source);
  report_lacking(kept, source, &pasted);
}

// The header may give a name by a macro, a typedef or a function, so any spelling of it counts.
void kept_check_header(Port *port, const char *path) {
  Project *const project = &port->project;
  Kept kept = {.port = port, .advice = path};
  Text text;
  if (!project->mappings || !read_or_fail(project, path, &text)) {
    return;
  }
  encoding_decode(project->arena, &text);
  const Source source = source_lex(project->arena, text, project->mappings);
  const Branches branches =
      branches_analyse(project->arena, &source, project->mappings, project->options);
  for (const Token *token = source.tokens; token->kind != TOKEN_END; token++) {
    if (token->kind == TOKEN_NAME && !branches_dead_at(&branches, token->start)) {
      *map_slot(project->arena, &kept.aliases.by_name, token_text(token)) = port;
    }
  }
  check_files(&kept, check_names);
}
