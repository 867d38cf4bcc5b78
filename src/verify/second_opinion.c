// This writes the port to a temporary folder, and compiles it as `verify` would. The flags come
// from the options, the compile database and the include graph, since a check must not run a
// makefile.
#include "verify/second_opinion.h"

#include "command/words.h"
#include "port/output.h"
#include "project/graph.h"
#include "support/file.h"
#include "support/parallel.h"
#include "support/path.h"
#include "verify/build.h"
#include "verify/diagnosis.h"

#include <errno.h>

typedef struct {
  Arena *arena;
  CompileResult result;
} Verdict;

typedef struct {
  Port *port;
  Arena *arena;
  Build build;
  Recipe recipe;
  FileList units; // in the recipe's order
  Verdict *verdicts;
} Opinion;

static void add_folder(const Opinion *opinion, Unit *unit, const char *path) {
  array_each (const IncludeFolder, folder, &unit->include_folders) {
    if (string_is(folder->path, path)) {
      return;
    }
  }
  array_push(opinion->arena, &unit->include_folders, (IncludeFolder){.path = path});
}

// The folders in which the translator has found the headers of a file, other than its own.
static void add_found_folders(const Opinion *opinion, Unit *unit, const ProjectFile *file) {
  Arena *const arena = opinion->arena;
  array_each (const Include, include, &file->summary.includes) {
    const Text target = text_of(include->target ? include->target->absolute : "");
    const char *const ending = string_format(arena, "/%s", include->written);
    if (!include->toolkit && target.length > strlen(ending) && text_ends_with(target, ending)) {
      const char *const folder =
          text_copy(arena, text_slice(target, 0, target.length - strlen(ending)));
      if (!include->quoted || !string_is(folder, path_folder(arena, file->absolute))) {
        add_folder(opinion, unit, folder);
      }
    }
  }
}

static void add_each(Arena *arena, StringList *words, const char *flag, const StringList *values) {
  array_each (const char *const, value, values) {
    words_add(arena, words, flag, *value);
  }
}

static void add_unit(Opinion *opinion, ProjectFile *file) {
  Arena *const arena = opinion->arena;
  const Options *const options = opinion->port->project.options;
  StringList words = {0};
  if (file->compile_flags) {
    add_each(arena, &words, "-I", &file->compile_flags->include_folders);
    words_append(arena, &words, &file->compile_flags->flags);
  }
  add_each(arena, &words, "-I", &options->include_folders);
  add_each(arena, &words, "-D", &options->defines);
  add_each(arena, &words, "-U", &options->undefines);
  if (options->standard) {
    words_add(arena, &words, "-std", options->standard);
  }
  Unit unit = {.source = file->absolute};
  unit_read_arguments(arena, &unit, path_absolute(arena, "."), &words, &(StringList){0});
  bool is_cuda = file->role == ROLE_CUDA_UNIT;
  bool is_translated = false;
  const FileList parts = graph_included(arena, &opinion->port->project, file);
  array_each (ProjectFile *const, part, &parts) {
    add_found_folders(opinion, &unit, *part);
    is_cuda |= (*part)->summary.has_kernels;
    is_translated |= (*part)->changes.edits.count > 0;
  }
  unit.language = is_cuda ? LANGUAGE_CUDA : file->is_c ? LANGUAGE_C : LANGUAGE_CXX;
  if (is_cuda || is_translated) {
    array_push(arena, &opinion->recipe.units, unit);
    array_push(arena, &opinion->units, file);
  }
}

// Data files are not needed, but the compat headers of an earlier translation count as data.
static void write_sources(const Opinion *opinion, const char *folder) {
  Project *const project = &opinion->port->project;
  FileList left_out = {0};
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->selected && (*file)->role == ROLE_DATA &&
        !strstr((*file)->absolute, "/" COMPAT_FOLDER "/")) {
      (*file)->selected = false;
      array_push(opinion->arena, &left_out, *file);
    }
  }
  const ProjectRequest *const given = project->request;
  ProjectRequest writing = *given;
  writing.output_folder = folder;
  project->request = &writing;
  output_write_tree(opinion->port, folder, false);
  project->request = given;
  array_each (ProjectFile *const, file, &left_out) {
    (*file)->selected = true;
  }
}

static void compile_unit(void *context, size_t item, unsigned worker) {
  const Opinion *const opinion = context;
  const ProjectRequest *const request = opinion->port->project.request;
  if (worker == 0 && request->progress) {
    request->progress("compiling", item, opinion->units.count);
  }
  Verdict *const verdict = &opinion->verdicts[item];
  verdict->arena = arena_create();
  verdict->result = build_compile(verdict->arena, &opinion->build, item);
  // -fgpu-rdc would stop before the back end, which refuses PTX. A unit that only lacks another's
  // device code has passed the back end, and gets the flag so that its host code is compiled too.
  const Text messages = verdict->result.messages;
  if (text_contains(messages, "lld: error: undefined") && !verdict->result.succeeded) {
    opinion->recipe.units.items[item].is_relocatable = true;
    verdict->result = build_compile(verdict->arena, &opinion->build, item);
  }
}

// Without its indentation. No text for line 0.
static Text line_of(Text source, unsigned number) {
  Text line = {0};
  while (number > 0 && text_split(&source, '\n', &line)) {
    number--;
  }
  return line.data ? text_trim(line) : line;
}

// `messages` has one error, with the includes that lead to it and its notes.
static void report_error(const Opinion *opinion, ProjectFile *unit, Text messages) {
  Project *const project = &opinion->port->project;
  Arena *const arena = opinion->arena;
  const Diagnosis diagnosis = diagnosis_read(arena, opinion->build.tree, messages);
  ProjectFile *const named =
      diagnosis.path ? project_find(project, path_absolute(arena, diagnosis.path)) : NULL;
  ProjectFile *const file = named && named->selected ? named : unit;
  Changes changes;
  if (!file || diagnosis.warned == WARNED_AT_CAUSE ||
      !port_changes(opinion->port, file, arena, &changes)) {
    return;
  }
  const bool lacks_header = text_ends_with(text_of(diagnosis.message), "file not found");
  changes.arena = project->arena;
  changes_report(&changes, line_of(changes.source, file == named ? diagnosis.line : 0),
                 SECOND_OPINION_RULE, lacks_header ? SEVERITY_WARNING : SEVERITY_ERROR,
                 string_format(arena, "hipcc: %s", diagnosis.message),
                 lacks_header
                     ? "hipcc stopped here. Install the header, or name its folder with -I."
                     : "If the build has macros or flags of its own, give them with -p or "
                       "-D. Otherwise change this code so that clang accepts it.");
  changes_finish(&changes);
  changes.source = file->changes.source;
  file->changes = changes;
}

static bool is_error_line(Text line) {
  return line.length > 0 && line.data[0] != ' ' && text_contains(line, "error: ") &&
         !text_contains(line, ": note: ") && !text_contains(line, " | ");
}

static void report_errors(const Opinion *opinion, ProjectFile *unit, Text messages) {
  const char *start = messages.data; // of the error in hand
  const char *next = NULL;           // of the includes that may lead to the next one
  bool has_error = false;
  Text rest = messages;
  for (Text line; rest.length > 0 && text_split(&rest, '\n', &line);) {
    next = next ? next : line.data;
    if (is_error_line(line) && !text_contains(line, "too many errors") &&
        !text_contains(line, "command failed")) {
      if (has_error) {
        report_error(opinion, unit, (Text){start, (size_t)(next - start)});
        start = next;
      }
      has_error = true;
    }
    next = text_starts_with(line, "In file included from") ? next : NULL;
  }
  report_error(opinion, unit, (Text){start, (size_t)(messages.data + messages.length - start)});
}

// Returns how many units compile.
static size_t compile_in(Opinion *opinion, const char *folder) {
  Project *const project = &opinion->port->project;
  const Tree tree = {.top = project->root,
                     .folder = path_join(opinion->arena, folder, "hip"),
                     .port = opinion->port,
                     .least_standard = tree_least_standard(opinion->arena, project)};
  write_sources(opinion, tree.folder);
  opinion->build.tree = &tree;
  opinion->build.folder = folder;
  opinion->verdicts = arena_new(opinion->arena, Verdict, opinion->units.count);
  parallel_for(opinion->units.count, project->options->jobs, compile_unit, opinion);
  size_t passed = 0;
  for (size_t i = 0; i < opinion->units.count; i++) {
    const Verdict *const verdict = &opinion->verdicts[i];
    passed += verdict->result.succeeded;
    if (!verdict->result.succeeded) {
      report_errors(opinion, opinion->units.items[i], verdict->result.messages);
    }
    arena_destroy(verdict->arena);
  }
  opinion->build.tree = NULL;
  return passed;
}

static StringList architectures_of(Arena *arena, const Options *options) {
  StringList names = {0};
  Text rest = text_of(options->architectures ? options->architectures : "gfx90a");
  for (Text name; text_split(&rest, ',', &name);) {
    string_list_add(arena, &names, text_copy(arena, name));
  }
  return names;
}

// False, with a warning or an error for the project, if there is none that works.
static bool find_hipcc(Project *project, Compiler *hipcc) {
  Arena *const arena = project->arena;
  hipcc->path = machine_find_compiler(arena, VENDOR_AMD, NULL);
  if (!hipcc->path) {
    string_list_add(
        arena, &project->warnings,
        "nothing was compiled, since there is no hipcc: put it in PATH or set ROCM_PATH");
    return false;
  }
  const char *const problem = machine_describe_compiler(arena, hipcc);
  if (problem) {
    string_list_add(arena, &project->errors, problem);
    return false;
  }
  const Version target = project->options->rocm;
  const Text release = text_of(hipcc->release);
  const Version own = version_parse(text_slice(release, 0, strspn(release.data, "0123456789.")));
  if (mapping_rocm_release(own) != mapping_rocm_release(target)) {
    string_list_add(arena, &project->warnings,
                    string_format(arena,
                                  "hipcc is of HIP %s, and the translation is for --rocm %u.%u",
                                  hipcc->release, VERSION_ARGS(target)));
  }
  return true;
}

Compilation second_opinion(Port *port) {
  Project *const project = &port->project;
  Arena *const arena = project->arena;
  Compiler hipcc = {.vendor = VENDOR_AMD};
  if (project->errors.count > 0 || !project->root || !find_hipcc(project, &hipcc)) {
    return (Compilation){0};
  }
  const char *const base = getenv("TMPDIR");
  char *const folder = string_format(arena, "%s/cu2hip-compile-XXXXXX",
                                     path_absolute(arena, base && *base ? base : "/tmp"));
  if (!mkdtemp(folder)) {
    string_list_add(arena, &project->errors,
                    string_format(arena, "%s: %s", folder, strerror(errno)));
    return (Compilation){0};
  }
  Opinion opinion = {.port = port,
                     .arena = arena,
                     .build = {.compiler = &hipcc,
                               .recipe = &opinion.recipe,
                               .architectures = architectures_of(arena, project->options),
                               .product = PRODUCT_VERDICT,
                               .name = project->root,
                               .cache_folder = path_cache_folder(arena, "verify")}};
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->selected && (*file)->role <= ROLE_HOST_UNIT && !(*file)->failed &&
        (*file)->includers.count == 0) {
      add_unit(&opinion, *file);
    }
  }
  const size_t passed = compile_in(&opinion, folder);
  file_remove_tree(folder);
  return (Compilation){.release = hipcc.release,
                       .architectures = opinion.build.architectures,
                       .units = opinion.units.count,
                       .passed = passed};
}
