// This first learns the names that a project's CMake files define, and then edits whole commands
// such as find_package. Last it includes hip.cmake in the files that need it.
#include "buildfiles/cmake.h"

#include "buildfiles/cmake_edit.h"
#include "support/path.h"

// Variables that pass flags on to one another are followed for this many steps.
enum { VARIABLE_STEPS = 3 };

static void add_name(const CmakeProject *project, Map *names, Text name) {
  *map_slot(project->build->arena, names, name) = names;
}

static void learn_command(CmakeProject *project, const CmakeCommand *command) {
  if (cmake_is(command, "add_library add_executable cuda_add_library cuda_add_executable "
                        "find_library function macro")) {
    add_name(project, &project->own_names, cmake_argument(command, 0));
  }
  const bool is_nvcc = cmake_holds_nvcc_flags(project, command);
  for (size_t i = 0; i < command->arguments.count; i++) {
    const Text argument = cmake_argument(command, i);
    if (cmake_is(command, "if elseif") && text_is(cmake_argument(command, i - 1), "TARGET")) {
      add_name(project, &project->tested_targets, argument);
    }
    project->reads_architectures |= text_contains(argument, "${CMAKE_CUDA_ARCHITECTURES}") ||
                                    (text_is(argument, "CMAKE_CUDA_ARCHITECTURES") &&
                                     !cmake_is(command, "set if elseif unset"));
    for (size_t at = 0; is_nvcc && at + 2 < argument.length; at++) {
      const Text name = text_starts_with(text_from(argument, at), "${")
                            ? text_name_at(argument, at + 2)
                            : (Text){0};
      if (name.length > 0 && !text_starts_with(name, "CMAKE_")) {
        add_name(project, &project->nvcc_variables, name);
      }
    }
  }
}

// A template becomes a file somewhere else, as a rule an installed one that has no hip.cmake near.
static bool is_template(const BuildFile *file) {
  return text_ends_with(text_of(file->absolute), ".in");
}

static bool finds_for_package(const BuildFile *file, const CmakeCommand *command) {
  return text_among(cmake_argument(command, 0), "CUDA CUDAToolkit") &&
         (cmake_is(command, "find_dependency") ||
          (cmake_is(command, "find_package") && is_template(file)));
}

// The users of an installed package need ROCm's own packages for all that the project links.
static void edit_dependency(const CmakeEditor *editor, const CmakeCommand *command) {
  Arena *const arena = editor->file->build->arena;
  StringList packages = {0};
  string_list_add(arena, &packages,
                  toolkit_library(editor->file->build, text_of("cudart"))->package);
  array_each (const BuildRow *const, library, &editor->project->libraries) {
    if (*(*library)->package) {
      string_list_add(arena, &packages, (*library)->package);
    }
  }
  Buffer calls = {.arena = arena};
  array_each (const char *const, package, &packages) {
    buffer_format(&calls, "%s%.*s(%s)", calls.length ? "\n" : "", TEXT_ARGS(command->name),
                  *package);
  }
  changes_replace(editor->file->changes, command->whole, buffer_text(&calls).data);
}

// ROCm's PyTorch has these under other names, and only its setup.py helpers rename a project to
// them.
static void report_torch_headers(const BuildFile *file, Text package) {
  const Project *const project = file->build->project;
  const char *header = NULL;
  array_each (ProjectFile *const, source, &project->files) {
    array_each (const Include, include, &(*source)->summary.includes) {
      const Text name = text_of(include->written);
      if (!header && !include->is_dead &&
          (text_starts_with(name, "ATen/cuda/") || text_starts_with(name, "c10/cuda/"))) {
        header = include->written;
      }
    }
  }
  if (header) {
    const bool has_script = map_get(&project->by_name, text_of("setup.py")) != NULL;
    changes_report(
        file->changes, package, "build-library", has_script ? SEVERITY_WARNING : SEVERITY_ERROR,
        string_format(file->build->arena,
                      "the sources include %s, which a CMake build cannot use with ROCm's PyTorch",
                      header),
        "Build those sources as a CUDAExtension in a setup.py, where PyTorch renames its CUDA "
        "headers and names, or run torch.utils.hipify on them first.");
  }
}

static void edit_find_package(CmakeEditor *editor, const CmakeCommand *command) {
  const Text package = cmake_argument(command, 0);
  Buffer call = {.arena = editor->file->build->arena};
  if (text_among(package, "Thrust CUB CCCL libcudacxx")) {
    buffer_format(&call, "cu2hip_find_rocm(HEADERS %.*s", TEXT_ARGS(package));
  } else if (text_among(package, "CUDA CUDAToolkit")) {
    buffer_format(&call, "cu2hip_find_rocm(%s", text_is(package, "CUDA") ? "ENABLE_HIP" : "");
  } else {
    if (text_is(package, "Torch")) {
      report_torch_headers(editor->file, package);
    } else if (text_among(
                   package,
                   "CUDNN cuDNN NCCL nccl TensorRT OptiX NVML cutensor CUTLASS NvidiaCutlass")) {
      changes_report(editor->file->changes, package, "build-library", SEVERITY_WARNING,
                     string_format(call.arena, "this looks for NVIDIA's %.*s", TEXT_ARGS(package)),
                     "Check that what finds it now finds ROCm's library and header.");
    }
    return;
  }
  for (size_t i = 1; i < command->arguments.count; i++) {
    if (text_is(cmake_argument(command, i), "REQUIRED")) {
      buffer_format(&call, "%sREQUIRED", call.data[call.length - 1] == '(' ? "" : " ");
    }
  }
  buffer_add_char(&call, ')');
  editor->enables_language |= text_is(package, "CUDA");
  changes_replace(editor->file->changes, command->whole, buffer_text(&call).data);
  cmake_need_module(editor, command);
}

// find_path(INCLUDE_DIR nccl.h) must find what the sources now include.
static void edit_header_search(const BuildFile *file, const CmakeCommand *command) {
  const MappingQuery query = {.rocm = file->build->options->rocm, .argument_count = -1};
  for (size_t i = 1; i < command->arguments.count; i++) {
    const Text name = cmake_argument(command, i);
    const MappingChoice choice =
        mapping_choose(mapping_find_header(file->build->project->mappings, name), &query);
    if (!choice.available || text_ends_with(name, "/")) {
      continue;
    }
    Text headers = text_of(choice.row->hip);
    Text first = {0};
    const bool is_rocms = text_split(&headers, ' ', &first) &&
                          !text_starts_with(first, COMPAT_FOLDER) && !text_starts_with(first, "+");
    if (!text_equal(first, name) && choice.row->kind == KIND_HEADER) {
      changes_replace(file->changes, name,
                      is_rocms ? text_copy(file->build->arena, first) : "hip/hip_runtime.h");
    }
  }
}

static void edit_properties(const CmakeEditor *editor, const CmakeCommand *command) {
  const BuildFile *const file = editor->file;
  const bool sets_pairs = cmake_is(command, "set_target_properties");
  size_t first = 0;
  while (first < command->arguments.count &&
         !text_among(cmake_argument(command, first), "PROPERTY PROPERTIES")) {
    first++;
  }
  first = cmake_is(command, "get_target_property") ? 2 : first + 1;
  size_t left = command->arguments.count - first;
  for (size_t i = first; i < command->arguments.count && (sets_pairs || i == first); i += 2) {
    const Text name = cmake_argument(command, i);
    const BuildRow *const row = build_table_find(&file->build->tables.cmake, name);
    if (!row || !string_is(row->role, "property") ||
        !build_report_row(file, name, "build-command", row)) {
      continue;
    }
    if (*row->hip) {
      changes_replace(file->changes, name, row->hip);
    } else if (cmake_is(command, "set_property") || (sets_pairs && left <= 2)) {
      build_remove(file, command->whole);
    } else if (sets_pairs && i + 1 < command->arguments.count) {
      build_remove(file, text_span(command->arguments.items[i], command->arguments.items[i + 1]));
      left -= 2;
    }
  }
}

// Settings that would make CMake take nvcc, or NVIDIA's GPUs, for HIP's.
static bool is_void_setting(const CmakeEditor *editor, const CmakeCommand *command) {
  const Text variable = cmake_written_variable(command);
  if (text_is(variable, "CMAKE_CUDA_ARCHITECTURES")) {
    return !editor->project->reads_architectures;
  }
  return text_among(variable,
                    "CMAKE_CUDA_COMPILER CMAKE_CUDA_HOST_COMPILER CMAKE_CUDA_RUNTIME_LIBRARY") ||
         (cmake_is(command, "find_program") &&
          text_is(cmake_argument(command, 0), "CMAKE_CUDA_COMPILER")) ||
         cmake_is(command, "thrust_set_cub_target");
}

// A string of C++ for check_source_compiles or try_compile may ask whether nvcc reads it.
static void edit_compiler_tests(const BuildFile *file, Text argument) {
  for (Text line; text_split(&argument, '\n', &line);) {
    const char *const test =
        text_find(line, "#if") ? text_find(line, "#if") : text_find(line, "#elif");
    for (size_t at = test ? (size_t)(test - line.data) : line.length; at < line.length; at++) {
      const Text name = text_name_at(line, at);
      if (text_among(name, "__NVCC__ __CUDACC__")) {
        changes_replace(file->changes, name, "__HIPCC__");
      }
      at += name.length;
    }
  }
}

static void edit_command(CmakeEditor *editor, const CmakeCommand *command) {
  const BuildFile *const file = editor->file;
  const BuildRow *const row =
      map_get(&editor->project->own_names, command->name)
          ? NULL
          : build_table_find(&file->build->tables.cmake, text_of(command->lower_name));
  if (is_void_setting(editor, command) || (row && !*row->hip && string_is(row->fidelity, "same"))) {
    build_remove(file, command->whole);
    return;
  }
  if (cmake_is(command, "include") &&
      text_among(cmake_argument(command, 0),
                 "FindCUDA FindCUDAToolkit FindCUDA/select_compute_arch")) {
    changes_replace(file->changes, command->whole,
                    text_is(cmake_argument(command, 0), "FindCUDA") ? "cu2hip_find_rocm(ENABLE_HIP)"
                                                                    : "cu2hip_find_rocm()");
    cmake_need_module(editor, command);
    return;
  }
  if (row && string_is(row->role, "command") &&
      build_report_row(file, command->name, "build-command", row)) {
    changes_replace(file->changes, command->name, row->hip);
  }
  array_each (const Text, argument, &command->arguments) {
    build_rename_sources(file, *argument);
    edit_compiler_tests(file, *argument);
    if (!cmake_is(command, "message") && text_contains(*argument, "#include <cuda")) {
      changes_report(file->changes, command->name, "build-command", SEVERITY_WARNING,
                     "CUDA code inside a CMake file is not translated",
                     "Translate it by hand, if the build depends on it.");
    }
  }
  cmake_edit_names(editor, command);
  if (cmake_is(command, "find_package") && !is_template(file)) {
    edit_find_package(editor, command);
  } else if (cmake_is(command,
                      "set_target_properties set_property get_property get_target_property")) {
    edit_properties(editor, command);
  } else if (cmake_is(command, "find_path find_file")) {
    edit_header_search(file, command);
  }
  if (!cmake_is(command, "message option project find_package function macro") &&
      !(cmake_is(command, "string") && !cmake_written_variable(command).length)) {
    cmake_edit_flags(editor, command);
  }
}

static void include_module(const CmakeEditor *editor) {
  const BuildFile *const file = editor->file;
  Arena *const arena = file->build->arena;
  const char *const module = path_join(arena, file->build->project->root, CMAKE_MODULE);
  if (!text_contains(file->changes->source, CMAKE_MODULE)) {
    build_insert(file, editor->module_place,
                 string_format(arena, "include(\"${CMAKE_CURRENT_LIST_DIR}/%s\")\n",
                               path_relative(arena, module, path_folder(arena, file->absolute))));
  }
}

static bool is_above(const CmakeEditor *upper, const CmakeEditor *lower) {
  const char *const path = upper->file->absolute;
  const size_t folder = (size_t)(path_name(path) - path);
  return upper != lower && string_is(path + folder, "CMakeLists.txt") &&
         strncmp(path, lower->file->absolute, folder) == 0;
}

// Whether it is an outermost CMakeLists.txt, and only a folder below it enables the language.
static bool is_top_of_enabling(const CmakeEditor *editors, size_t count, size_t top) {
  bool is_enabled_below = false;
  for (size_t i = 0; i < count && !editors[top].enables_language; i++) {
    if (is_above(&editors[i], &editors[top])) {
      return false;
    }
    is_enabled_below |= editors[i].enables_language && is_above(&editors[top], &editors[i]);
  }
  return is_enabled_below;
}

// CUDA may be enabled in any folder. HIP must be enabled above all that link it, since its
// compiler does the linking.
static void enable_at_top(CmakeEditor *top, const CmakeCommands *commands) {
  array_each (const CmakeCommand, command, commands) {
    if (cmake_is(command, "project")) {
      build_insert(top->file, command->whole.data + command->whole.length, "\ncu2hip_enable_hip()");
      if (!top->module_place || top->module_place > command->outermost) {
        top->module_place = command->outermost;
      }
      return;
    }
  }
}

// A project's copy of CMake's own module is no longer loaded.
static bool is_find_cuda(const BuildFile *file) {
  return text_among(text_of(path_name(file->absolute)), "FindCUDA.cmake FindCUDAToolkit.cmake") ||
         strstr(file->absolute, "/FindCUDA/");
}

Text cmake_translate(const Build *build, const BuildFiles *files, const BuildNeeds *needs) {
  CmakeProject project = {.build = build};
  bool mentions_cuda = false;
  for (size_t i = 0; i < files->count && !mentions_cuda; i++) {
    mentions_cuda = text_mentions_cuda(files->items[i]->changes->source);
  }
  if (!mentions_cuda) {
    return (Text){0};
  }
  CmakeCommands *const parsed = arena_new(build->arena, CmakeCommands, files->count);
  for (size_t i = 0; i < files->count; i++) {
    if (!is_find_cuda(files->items[i])) {
      parsed[i] = cmake_parse(build->arena, files->items[i]->changes->source);
    }
  }
  size_t known = SIZE_MAX;
  for (unsigned step = 0; step < VARIABLE_STEPS && known != project.nvcc_variables.count; step++) {
    known = project.nvcc_variables.count;
    for (size_t i = 0; i < files->count; i++) {
      array_each (const CmakeCommand, command, &parsed[i]) {
        learn_command(&project, command);
      }
    }
  }
  CmakeEditor *const editors = arena_new(build->arena, CmakeEditor, files->count);
  for (size_t i = 0; i < files->count; i++) {
    editors[i] = (CmakeEditor){.project = &project, .file = files->items[i]};
    files->items[i]->needs = *needs;
    array_each (const CmakeCommand, command, &parsed[i]) {
      if (!finds_for_package(files->items[i], command)) {
        edit_command(&editors[i], command);
      }
    }
  }
  bool has_module = false;
  for (size_t i = 0; i < files->count; i++) {
    array_each (const CmakeCommand, command, &parsed[i]) {
      if (finds_for_package(files->items[i], command)) {
        edit_dependency(&editors[i], command);
      }
    }
    if (is_top_of_enabling(editors, files->count, i)) {
      enable_at_top(&editors[i], &parsed[i]);
    }
    if (editors[i].module_place && !is_template(files->items[i])) {
      include_module(&editors[i]);
      has_module = true;
    }
  }
  return has_module ? cmake_module(&project, needs) : (Text){0};
}
