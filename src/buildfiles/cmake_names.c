// This renames what is CUDA's inside the arguments of a CMake command: variables, properties,
// imported targets and the name of the language.
#include "buildfiles/cmake_edit.h"

void cmake_use_library(CmakeProject *project, const BuildRow *library) {
  array_each (const BuildRow *const, used, &project->libraries) {
    if (*used == library) {
      return;
    }
  }
  array_push(project->build->arena, &project->libraries, library);
}

void cmake_need_module(CmakeEditor *editor, const CmakeCommand *command) {
  editor->module_place = editor->module_place ? editor->module_place : command->outermost;
}

static const char *new_name(const Build *build, Text name) {
  const BuildRow *const row = build_table_find(&build->tables.cmake, name);
  if (row) {
    return string_is(row->role, "name") ? row->hip : NULL;
  }
  array_each (const BuildRow *const, prefix, &build->tables.cmake.rows) {
    if (string_is((*prefix)->role, "prefix") && text_starts_with(name, (*prefix)->name)) {
      return string_format(build->arena, "%s%.*s", (*prefix)->hip,
                           TEXT_ARGS(text_from(name, strlen((*prefix)->name))));
    }
  }
  return NULL;
}

// CUDA::cublas, where `scope` is the CUDA.
static void edit_target(const CmakeEditor *editor, Text scope, Text name) {
  const Build *const build = editor->file->build;
  const Text whole = text_span(scope, name);
  const BuildRow *const library = text_is(scope, "CUDA")
                                      ? toolkit_library(build, name)
                                      : toolkit_library(build, text_of("toolkit"));
  // What the project first tests for is simply not found.
  if (map_get(&editor->project->own_names, whole) ||
      ((!library || !*library->target) && map_get(&editor->project->tested_targets, whole))) {
    return;
  }
  if (!library) {
    changes_report(
        editor->file->changes, whole, "build-library", SEVERITY_ERROR,
        string_format(build->arena, "'%.*s' has no known counterpart in ROCm", TEXT_ARGS(whole)),
        "Name ROCm's target here, or leave it out.");
  } else if (!*library->target) {
    toolkit_report_link(editor->file, whole, library);
    changes_replace(editor->file->changes, whole,
                    toolkit_library(build, text_of("toolkit"))->target);
  } else {
    cmake_use_library(editor->project, library);
    changes_replace(editor->file->changes, whole, library->target);
  }
}

// FindCUDA's CUDA_cublas_LIBRARY and CUDA_CUBLAS_LIBRARIES keep their names: hip.cmake sets them.
static void note_library_variable(const CmakeEditor *editor, Text name) {
  const char *const ending = text_ends_with(name, "_LIBRARY") ? "_LIBRARY" : "_LIBRARIES";
  if (!text_ends_with(name, ending) || name.length <= strlen("CUDA_") + strlen(ending)) {
    return;
  }
  Text wanted = text_slice(name, strlen("CUDA_"), name.length - strlen(ending));
  wanted.length -= text_ends_with(wanted, "_static") ? strlen("_static") : 0;
  array_each (const BuildRow *const, row, &editor->file->build->tables.libraries.rows) {
    Text names = text_of((*row)->name);
    for (Text spelling; text_split(&names, ' ', &spelling);) {
      if (*(*row)->target && spelling.length == wanted.length &&
          text_contains_any_case(wanted, text_copy(editor->file->build->arena, spelling))) {
        cmake_use_library(editor->project, *row);
      }
    }
  }
}

// The language and compiler lists of $<COMPILE_LANGUAGE:CUDA> and its like.
static void edit_expression(const CmakeEditor *editor, Text name, Text rest) {
  Changes *const changes = editor->file->changes;
  const char *const close = memchr(rest.data, '>', rest.length);
  Text items = {rest.data, close ? (size_t)(close - rest.data) : 0};
  bool is_cuda = text_is(name, "CUDA_COMPILER_ID");
  if (is_cuda) {
    changes_replace(changes, name, "HIP_COMPILER_ID");
  }
  items = text_from(items, text_starts_with(items, ":"));
  for (Text item; text_split(&items, ',', &item);) {
    if (text_is(item, "CUDA")) {
      is_cuda = true;
      changes_replace(changes, item, "HIP");
    } else if (is_cuda && text_among(item, "NVIDIA Clang")) {
      // What was for nvcc is now for hipcc, and what was for clang's CUDA mode stays off.
      changes_replace(changes, item, text_is(item, "NVIDIA") ? "Clang" : "NVIDIA");
    }
  }
}

static void edit_names_in(const CmakeEditor *editor, Text argument) {
  for (size_t at = 0; at < argument.length;) {
    const Text name = text_name_at(argument, at);
    const Text rest = text_from(argument, at + name.length);
    const bool is_expression = text_ends_with(text_slice(argument, 0, at), "$<");
    const bool is_macro = text_starts_with(name, "DCMAKE_CUDA_");
    const char *const renamed = text_contains_any_case(name, "cuda")
                                    ? new_name(editor->file->build, text_from(name, is_macro))
                                    : NULL;
    at += name.length ? name.length : 1;
    if (renamed) {
      changes_replace(editor->file->changes, text_from(name, is_macro), renamed);
    } else if (text_among(name, "CUDA CCCL CUB Thrust libcudacxx") &&
               text_starts_with(rest, "::")) {
      const Text library = text_name_at(rest, 2);
      edit_target(editor, name, library);
      at += 2 + library.length;
    } else if (is_expression &&
               text_among(name, "COMPILE_LANGUAGE LINK_LANGUAGE COMPILE_LANG_AND_ID "
                                "LINK_LANG_AND_ID CUDA_COMPILER_ID")) {
      edit_expression(editor, name, rest);
    } else if (is_expression && text_is(name, "CUDA_COMPILER_VERSION") &&
               text_starts_with(rest, ">")) {
      changes_replace(editor->file->changes, (Text){name.data - 2, name.length + 3},
                      "${CMAKE_CUDA_COMPILER_VERSION}");
    } else if (text_starts_with(name, "CUDA_") && !map_get(&editor->project->own_names, name)) {
      note_library_variable(editor, name);
    }
  }
}

static bool names_language(const CmakeCommand *command, size_t index) {
  const Text before = cmake_argument(command, index - 1);
  return cmake_is(command, "enable_language check_language") ||
         (index > 0 && cmake_is(command, "project") && !text_among(before, "DESCRIPTION")) ||
         (index == 0 &&
          cmake_is(command, "check_compiler_flag check_source_compiles check_linker_flag")) ||
         text_among(before, "LANGUAGE LINKER_LANGUAGE") ||
         (text_is(cmake_argument(command, index + 1), "IN_LIST") &&
          text_contains_any_case(cmake_argument(command, index + 2), "lang")) ||
         (text_among(before, "STREQUAL MATCHES") &&
          text_contains_any_case(cmake_argument(command, index - 2), "lang")) ||
         (index > 0 && text_contains_any_case(cmake_written_variable(command), "lang"));
}

void cmake_edit_names(CmakeEditor *editor, const CmakeCommand *command) {
  for (size_t i = 0; i < command->arguments.count; i++) {
    const Text argument = cmake_argument(command, i);
    if (text_is(argument, "CUDA") && names_language(command, i)) {
      changes_replace(editor->file->changes, argument, "HIP");
      editor->enables_language |= cmake_is(command, "project enable_language");
      if (cmake_is(command, "project enable_language check_language set list")) {
        cmake_need_module(editor, command);
      }
    } else if (cmake_runs_programs(command) && cmake_names_nvcc(argument)) {
      // CMake's HIP compiler is clang, which does not take all that hipcc takes.
      changes_replace(editor->file->changes, command->arguments.items[i],
                      "${CU2HIP_HIPCC_COMMAND}");
      cmake_need_module(editor, command);
    } else {
      edit_names_in(editor, argument);
    }
  }
}
