// This goes through the include graph to find where each header is first needed and whether an
// earlier include provides it. Missing headers are added at the top of a file.
#include "port/placement.h"

#include "port/compat.h"
#include "project/graph.h"
#include "support/path.h"

enum { NEVER = UINT32_MAX };

// How a file, with all that it includes, stands to the runtime header.
typedef struct {
  bool visited;
  bool provides;     // whoever includes it has the header afterwards
  bool needs;        // it uses HIP before that
  bool needs_kernel; // and that use is device code
  bool defines;      // it defines a macro before that, which could break the header
  bool translated;   // the header stands for a toolkit one
} Runtime;

typedef struct {
  Project *project;
  Arena *arena;
  Runtime *runtime; // for each file
} Placement;

static const Provided *find_provided(const ProjectFile *file, const char *header,
                                     bool unconditional) {
  array_each (const Provided, provided, &file->provided) {
    if (string_is(provided->header, header) && !(unconditional && provided->is_conditional)) {
      return provided;
    }
  }
  return NULL;
}

static Runtime runtime_of(const Placement *placement, const ProjectFile *file, size_t depth) {
  Runtime *const state = &placement->runtime[file->number];
  if (state->visited || depth > GRAPH_DEEPEST_INCLUDE) {
    return *state;
  }
  state->visited = true;
  const Provided *const own = find_provided(file, RUNTIME_HEADER, true);
  state->translated = own && own->line_end > own->line_start;
  uint32_t provided_at = own ? own->offset : NEVER;
  array_each (const Include, include, &file->summary.includes) {
    if (include->target && !include->is_test && !include->is_dead &&
        include->offset < provided_at) {
      const Runtime inner = runtime_of(placement, include->target, depth + 1);
      state->needs |= inner.needs;
      state->needs_kernel |= inner.needs_kernel;
      state->defines |= inner.defines;
      if (inner.provides && !include->is_conditional) {
        provided_at = include->offset;
        state->translated = inner.translated;
      }
    }
  }
  // Under the same condition as the use, a conditional include serves too. Host code has been
  // built that way, so there it is trusted.
  const Provided *const any = find_provided(file, RUNTIME_HEADER, false);
  state->defines |= file->summary.first_define < provided_at;
  state->provides = provided_at != NEVER;
  state->needs |= file->first_runtime_use < provided_at;
  state->needs_kernel |=
      file->first_kernel_use < provided_at && !(any && any->offset < file->first_kernel_use);
  return *state;
}

// With nvcc the header came before all of the unit's macros, wherever its #include stood.
static bool must_come_first(Runtime runtime) {
  return runtime.needs || (runtime.translated && runtime.defines);
}

static bool is_cuda_root(const ProjectFile *file) {
  return file->role == ROLE_CUDA_UNIT ||
         (file->includers.count == 0 && string_is(path_extension(file->absolute), ".cuh"));
}

static void add_runtime_header(const Placement *placement, ProjectFile *file, Buffer *lines,
                               Text source) {
  const Runtime runtime = runtime_of(placement, file, 0);
  const bool is_root = file->includers.count == 0;
  if (is_cuda_root(file) && must_come_first(runtime) && !file->is_nested) {
    buffer_add_string(lines, "#include <" RUNTIME_HEADER ">\n");
    const Provided *const later = find_provided(file, RUNTIME_HEADER, true);
    if (later && later->line_end > later->line_start) {
      changes_replace(&file->changes, text_slice(source, later->line_start, later->line_end), "");
    }
  } else if (is_root && runtime.needs_kernel && !file->is_c &&
             !find_provided(file, RUNTIME_HEADER, false)) {
    // hipcc compiles .cpp files as HIP, which opens their device code; a host compiler does not.
    buffer_add_string(lines, "#ifdef __HIPCC__\n#include <" RUNTIME_HEADER ">\n#endif\n");
  }
}

static void add_need(Arena *arena, ProjectFile *file, Need added) {
  array_each (Need, need, &file->needs) {
    if (string_is(need->header, added.header)) {
      need->offset = added.offset < need->offset ? added.offset : need->offset;
      return;
    }
  }
  array_push(arena, &file->needs, added);
}

// The offset of the file's first #include of one of these.
static uint32_t first_include_among(const ProjectFile *file, const FileList *targets) {
  array_each (const Include, include, &file->summary.includes) {
    for (size_t i = 0; include->target && i < targets->count; i++) {
      if (targets->items[i] == include->target) {
        return include->offset;
      }
    }
  }
  return 0;
}

// A file that is included inside braces cannot include a header itself, and a standard header
// that nvcc supplies is missing only in CUDA units. Both go to the files above.
static void hand_needs_up(const Placement *placement, ProjectFile *file, Arena *scratch) {
  const Project *const project = placement->project;
  FileList above = {0};
  size_t kept = 0;
  for (size_t i = 0; i < file->needs.count; i++) {
    const Need need = file->needs.items[i];
    const bool is_compat = compat_is_header(need.header);
    if (!file->is_nested && (is_compat || is_cuda_root(file))) {
      file->needs.items[kept++] = need;
      continue;
    }
    above = above.count ? above : graph_including(scratch, project, file);
    for (size_t j = 1; j < above.count; j++) {
      ProjectFile *const includer = above.items[j];
      if (!includer->is_nested && (is_compat || includer->role == ROLE_CUDA_UNIT)) {
        add_need(placement->arena, includer,
                 (Need){need.header, first_include_among(includer, &above)});
      }
    }
  }
  file->needs.count = kept;
}

// <cassert> serves for <assert.h>, but only <math.h> puts the overloads for float outside std.
static const Provided *find_standard_header(const ProjectFile *file, const char *header,
                                            Arena *scratch) {
  const Provided *const same = find_provided(file, header, false);
  if (same || string_is(header, "math.h")) {
    return same;
  }
  const bool is_c_header = text_ends_with(text_of(header), ".h");
  return find_provided(file,
                       is_c_header
                           ? string_format(scratch, "c%.*s", (int)(strlen(header) - 2), header)
                           : string_format(scratch, "%s.h", header + 1),
                       false);
}

static bool has_standard_header_in_time(const Placement *placement, const ProjectFile *file,
                                        const Need *need, Arena *scratch) {
  const Provided *const own = find_standard_header(file, need->header, scratch);
  bool found = own && own->offset <= need->offset;
  array_each (const Include, include, &file->summary.includes) {
    const bool counts = !found && include->target && include->offset <= need->offset;
    const FileList included =
        counts ? graph_included(scratch, placement->project, include->target) : (FileList){0};
    for (size_t i = 0; i < included.count; i++) {
      found |= find_standard_header(included.items[i], need->header, scratch) != NULL;
    }
  }
  return found;
}

static void add_needed_headers(const Placement *placement, ProjectFile *file, Buffer *lines,
                               Arena *scratch) {
  StringList compat = {0};
  StringList standard = {0};
  array_each (const Need, need, &file->needs) {
    const bool is_compat = compat_is_header(need->header);
    if (is_compat ? !find_provided(file, need->header, false)
                  : !has_standard_header_in_time(placement, file, need, scratch)) {
      string_list_add(scratch, is_compat ? &compat : &standard, need->header);
    }
  }
  string_list_sort(&standard);
  string_list_sort(&compat);
  for (size_t i = 0; i < standard.count; i++) {
    buffer_format(lines, "#include <%s>\n", standard.items[i]);
  }
  if (placement->project->options->inline_compat) {
    compat_add_inline(lines, placement->project->options, &compat, &file->summary.inlined_compat);
    return;
  }
  for (size_t i = 0; i < compat.count; i++) {
    buffer_format(lines, "#include \"%s\"\n",
                  path_relative(scratch, compat.items[i], path_folder(scratch, file->output)));
    string_list_add(placement->arena, &file->compat_headers, compat.items[i]);
  }
}

static void place_in_file(const Placement *placement, ProjectFile *file, Arena *scratch) {
  Project *const project = placement->project;
  const Runtime runtime = runtime_of(placement, file, 0);
  const bool was_kept = file->changes.source.data != NULL;
  Text source;
  if ((!must_come_first(runtime) && file->needs.count == 0) ||
      !project_text(project, file, scratch, placement->arena, &source)) {
    return;
  }
  file->changes.arena = placement->arena;
  file->changes.source = source;
  Buffer lines = {.arena = scratch};
  const uint32_t top = file->summary.top;
  // The line before may be the file's last, with no line end.
  const bool is_mid_line = top > encoding_mark_length(source) && source.data[top - 1] != '\n' &&
                           source.data[top - 1] != '\r';
  buffer_add_string(&lines, is_mid_line ? "\n" : "");
  add_runtime_header(placement, file, &lines, source);
  add_needed_headers(placement, file, &lines, scratch);
  if (lines.length > is_mid_line) {
    changes_prepend(&file->changes, top, buffer_text(&lines).data);
    changes_finish(&file->changes);
  }
  file->changes.source = was_kept ? source : (Text){0};
}

void placement_run(Project *project) {
  Arena *const scratch = arena_create();
  const Placement placement = {project, project->arena,
                               arena_new(project->arena, Runtime, project->files.count)};
  for (size_t i = 0; i < project->files.count; i++) {
    hand_needs_up(&placement, project->files.items[i], scratch);
    arena_reset(scratch);
  }
  StringList used = {0};
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file_is_translated(file)) {
      place_in_file(&placement, file, scratch);
      arena_reset(scratch);
      for (size_t j = 0; j < file->compat_headers.count; j++) {
        string_list_add(project->arena, &used, file->compat_headers.items[j]);
      }
    }
  }
  compat_add_files(project, &used);
  arena_destroy(scratch);
}
