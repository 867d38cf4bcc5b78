// This translates the flags, paths and libraries in a CMake command. They may be arguments of their
// own, words of a string or a list, or the value of a generator expression, so arguments are cut
// into pieces first.
#include "buildfiles/cmake_edit.h"

typedef struct {
  size_t argument;
  bool in_expression;
  bool is_nvcc;
} PiecePlace;

typedef struct {
  Words words;
  ARRAY(PiecePlace) places;
} Pieces;

Text cmake_written_variable(const CmakeCommand *command) {
  const bool is_set = cmake_is(command, "set");
  const bool appends =
      cmake_is(command, "list string") &&
      text_among(cmake_argument(command, 0), "APPEND PREPEND INSERT CONCAT REMOVE_ITEM");
  return cmake_argument(command, is_set ? 0 : appends ? 1 : SIZE_MAX);
}

bool cmake_runs_programs(const CmakeCommand *command) {
  return cmake_is(command, "add_custom_command add_custom_target execute_process");
}

bool cmake_names_nvcc(Text argument) {
  return text_among(
      text_unquoted(argument),
      "${CMAKE_CUDA_COMPILER} ${CUDA_NVCC_EXECUTABLE} ${CUDAToolkit_NVCC_EXECUTABLE}");
}

static bool is_for_cuda(Text argument) {
  return text_contains(argument, "_LANGUAGE:CUDA>:") || text_contains(argument, "_AND_ID:CUDA") ||
         text_contains(argument, "$<CUDA_COMPILER_ID:NVIDIA>") ||
         text_contains(argument, "$<DEVICE_LINK:") ||
         (text_contains(argument, "$<AND:") && text_contains(argument, "_LANGUAGE:CUDA>") &&
          !text_contains(argument, "$<NOT:$<COMPILE_L"));
}

bool cmake_holds_nvcc_flags(const CmakeProject *project, const CmakeCommand *command) {
  const Text variable = cmake_written_variable(command);
  bool holds = variable.length
                   ? names_nvcc_flags(variable) || map_get(&project->nvcc_variables, variable)
                   : text_starts_with(text_of(command->lower_name), "cuda_");
  array_each (const Text, argument, &command->arguments) {
    holds |=
        is_for_cuda(*argument) || (cmake_runs_programs(command) &&
                                   (toolkit_is_nvcc(*argument) || cmake_names_nvcc(*argument)));
  }
  return holds;
}

// Where the condition of the generator expression at `at` ends, after its colon; 0 if it has none.
static size_t condition_end(Text text, size_t at) {
  if (!text_starts_with(text_from(text, at), "$<")) {
    return 0;
  }
  size_t depth = 0;
  for (size_t end = at + 1; end < text.length; end++) {
    depth += text.data[end] == '<';
    depth -= text.data[end] == '>';
    if (depth == 0) {
      return 0;
    }
    if (depth == 1 && text.data[end] == ':') {
      const Text condition = text_slice(text, at + 2, end);
      return text_starts_with(condition, "$") ||
                     text_among(condition, "BUILD_INTERFACE INSTALL_INTERFACE DEVICE_LINK")
                 ? end + 1
                 : 0;
    }
  }
  return 0;
}

static size_t piece_end(Text text, size_t at, bool in_expression) {
  const size_t start = at;
  for (size_t depth = 0; at < text.length; at++) {
    const char character = text.data[at];
    const Text rest = text_from(text, at);
    const char *const quote = text_starts_with(rest, "\\\"") ? "\\\""
                              : is_one_of(character, "\"'")  ? (character == '"' ? "\"" : "'")
                                                             : NULL;
    const char *const close =
        quote ? memmem(rest.data + strlen(quote), rest.length - strlen(quote), quote, strlen(quote))
              : NULL;
    // A quoted list inside a generator expression is cut too; a flag's quoted value is not.
    if (close && !(at == start && in_expression)) {
      at = (size_t)(close - text.data) + strlen(quote) - 1;
    } else if (text_starts_with(rest, "$<")) {
      depth++;
    } else if (character == '>' && depth > 0) {
      depth--;
    } else if (depth == 0 && (is_blank_character(character) || character == ';' ||
                              (in_expression && is_one_of(character, ">\"")) ||
                              text_starts_with(rest, "\\\n") || text_starts_with(rest, "\\\r"))) {
      break;
    }
  }
  return at;
}

static Pieces cut_into_pieces(const CmakeEditor *editor, const CmakeCommand *command) {
  Arena *const arena = editor->file->build->arena;
  const Text variable = cmake_written_variable(command);
  const bool is_nvcc =
      !cmake_is(command, "target_compile_options add_compile_options target_link_options") &&
      cmake_holds_nvcc_flags(editor->project, command);
  Pieces pieces = {0};
  size_t depth = 0;
  bool is_cuda_expression = false;
  for (size_t i = 0; i < command->arguments.count; i++) {
    const Text argument = cmake_argument(command, i);
    if (variable.length && text_is(argument, "CACHE")) {
      break;
    }
    is_cuda_expression = (depth > 0 && is_cuda_expression) || is_for_cuda(argument);
    for (size_t at = 0; at < argument.length && argument.data != variable.data;) {
      const size_t condition = condition_end(argument, at);
      const bool starts_shell = text_starts_with(text_from(argument, at), "SHELL:");
      // A piece that starts at a condition would run to the end of the whole expression.
      const size_t end = condition || starts_shell ? at : piece_end(argument, at, depth > 0);
      if (condition) {
        depth++;
        at = condition;
      } else if (starts_shell) {
        at += strlen("SHELL:");
      } else if (end == at) {
        depth -= depth > 0 && argument.data[at] == '>';
        at++;
      } else {
        array_push(arena, &pieces.words, text_slice(argument, at, end));
        array_push(arena, &pieces.places,
                   (PiecePlace){i, depth > 0, is_nvcc || is_cuda_expression});
        at = end;
      }
    }
  }
  return pieces;
}

static bool is_quoted(const CmakeCommand *command, size_t index) {
  return command->arguments.items[index].data[0] == '"';
}

// Whether the argument is one string of flags, where others are lists.
static bool is_flag_string(const CmakeCommand *command, size_t index) {
  const Text variable = cmake_written_variable(command);
  return cmake_is(command, "string") ||
         (text_starts_with(variable, "CMAKE_") && text_contains(variable, "_FLAGS")) ||
         text_among(cmake_argument(command, index - 1), "COMPILE_FLAGS LINK_FLAGS");
}

static void remove_pieces(const CmakeEditor *editor, const CmakeCommand *command, size_t index,
                          Text range) {
  const BuildFile *const file = editor->file;
  const Text argument = cmake_argument(command, index);
  const char *const end = range.data + range.length;
  const Text before = {argument.data, (size_t)(range.data - argument.data)};
  const Text after = text_from(argument, before.length + range.length);
  const size_t condition = condition_end(argument, 0);
  const bool is_all =
      (before.length == 0 && after.length == 0) ||
      (condition > 0 && text_is(after, ">") &&
       (condition == before.length || text_is(text_from(before, condition), "SHELL:")));
  const bool must_stay =
      cmake_is(command, "set string set_target_properties set_source_files_properties") &&
      (is_quoted(command, index) || !cmake_is(command, "set"));
  // The project's own function counts its arguments, and may join a value to one that ends in =.
  const bool is_own =
      is_quoted(command, index) && map_get(&editor->project->own_names, command->name);
  if (is_own && after.length == 0 && text_ends_with(range, "=") &&
      !text_starts_with(range, "-Xcompiler")) {
    changes_replace(file->changes, range, "-UCU2HIP_DROPPED_");
  } else if (is_all && (must_stay || is_own)) {
    changes_replace(file->changes, command->arguments.items[index], "\"\"");
  } else if (is_all) {
    build_remove(file, command->arguments.items[index]);
  } else if (before.length > 0 && is_one_of(range.data[-1], " ;")) {
    changes_replace(file->changes, (Text){range.data - 1, range.length + 1}, "");
  } else {
    changes_replace(file->changes,
                    (Text){range.data, range.length + (after.length > 0 && is_one_of(*end, " ;"))},
                    "");
  }
}

static void replace_pieces(const BuildFile *file, const CmakeCommand *command,
                           const PiecePlace *place, Text range, const StringList *words) {
  const Text argument = cmake_argument(command, place->argument);
  const bool quoted = is_quoted(command, place->argument);
  const bool is_string = is_flag_string(command, place->argument);
  const bool takes_spaces =
      quoted ? is_string || text_contains(argument, " ") || text_contains(argument, "SHELL:")
             : !place->in_expression;
  const char *const joined = build_join(file->build, words, takes_spaces ? " " : ";");
  changes_replace(file->changes, range,
                  is_string && !quoted && words->count > 1
                      ? string_format(file->build->arena, "\"%s\"", joined)
                      : joined);
}

// A library by its bare name, where the command takes such names.
static bool edit_bare_library(const CmakeEditor *editor, const CmakeCommand *command,
                              const PiecePlace *place, Text word) {
  const Build *const build = editor->file->build;
  const bool finds = strstr(command->lower_name, "find_library") != NULL;
  const bool takes_names =
      cmake_is(command, "link_libraries") ||
      (place->argument > 0 && (finds || cmake_is(command, "target_link_libraries") ||
                               text_contains_any_case(cmake_written_variable(command), "lib")));
  const BuildRow *const library =
      takes_names && !text_is(word, "toolkit") ? toolkit_library(build, word) : NULL;
  if (!library ||
      (finds ? !*library->target : map_get(&editor->project->own_names, word) != NULL)) {
    return false;
  }
  toolkit_report_link(editor->file, word, library);
  changes_replace(editor->file->changes, word, *library->hip ? library->hip : "amdhip64");
  return true;
}

static bool edit_definition(const BuildFile *file, Text word) {
  const char *const definition = flags_definition(file->build, word);
  if (definition) {
    changes_replace(file->changes, word, definition);
  }
  return definition != NULL;
}

static size_t root_reference(const void *context, Text text) {
  (void)context;
  // hip.cmake sets those of FindCUDA and FindCUDAToolkit, but their subfolders differ.
  const size_t start = text_starts_with(text, "$ENV{") ? strlen("$ENV{")
                       : text_starts_with(text, "${")  ? 2
                                                       : 0;
  const Text name = text_name_at(text, start);
  const size_t length = start + name.length + 1;
  return start && toolkit_is_root_name(name) && length <= text.length ? length : 0;
}

// -Xcompiler and its like are no other program's in CMake, which has no libtool.
static bool is_nvcc_alone(Text word) {
  return text_starts_with(word, "-Xcompiler") || text_starts_with(word, "--compiler-options") ||
         text_starts_with(word, "-arch=$") || text_among(word, "-arch=all -arch=all-major");
}

// Whether the command is of no use with only these pieces.
static bool adds_nothing(const CmakeCommand *command, const Words *kept) {
  const Text variable = cmake_written_variable(command);
  if (cmake_is(command, "set")) {
    return kept->count == 1 && command->arguments.count <= 2 &&
           text_starts_with(kept->items[0], "${") && kept->items[0].length == variable.length + 3 &&
           text_equal(text_name_at(kept->items[0], 2), variable);
  }
  return cmake_is(command, "target_compile_options target_link_options") ? kept->count <= 2
         : cmake_is(command, "add_compile_options")                      ? kept->count == 0
                                                    : variable.length > 0 && kept->count <= 1;
}

void cmake_edit_flags(CmakeEditor *editor, const CmakeCommand *command) {
  static const ToolkitStyle STYLE = {"${ROCM_PATH}", root_reference, NULL};
  const BuildFile *const file = editor->file;
  const Pieces pieces = cut_into_pieces(editor, command);
  FlagList list = {file, &STYLE, false, true}; // hip.cmake names the GPUs.
  Words kept = {0};
  Text dropped = {0};
  for (size_t at = 0, length = 1; at < pieces.words.count; at += length) {
    const PiecePlace *const place = &pieces.places.items[at];
    const Text word = pieces.words.items[at];
    list.is_nvcc = place->is_nvcc || is_nvcc_alone(word);
    editor->project->debugs_kernels |= list.is_nvcc && text_among(word, "-G --device-debug");
    const FlagResult result =
        edit_bare_library(editor, command, place, word) || edit_definition(file, word)
            ? (FlagResult){.length = 1}
            : flags_translate(&list, &pieces.words, at);
    length = result.length;
    if (!result.changes || result.words.count > 0) {
      array_push(file->build->arena, &kept, word);
    }
    if (!result.changes) {
      if (cmake_is(command,
                   "add_custom_command add_custom_target execute_process add_test find_program") &&
          !toolkit_is_nvcc(word)) {
        build_note_tool(file, word);
      }
      continue;
    }
    array_each (const char *const, made, &result.words) {
      if (strstr(*made, STYLE.rocm)) {
        cmake_need_module(editor, command);
      }
    }
    const Text last = pieces.words.items[at + length - 1];
    const size_t last_argument = pieces.places.items[at + length - 1].argument;
    const Text range = last_argument == place->argument ? text_span(word, last) : word;
    if (result.words.count > 0) {
      replace_pieces(file, command, place, range, &result.words);
    } else {
      // Neighbours in one argument go together, so that it is seen when nothing is left of it.
      dropped = text_span(dropped.data ? dropped : range, range);
      const size_t next = at + length;
      const bool goes_on = next < pieces.words.count &&
                           pieces.places.items[next].argument == place->argument &&
                           range.data + range.length + 1 == pieces.words.items[next].data;
      FlagList ahead = list;
      const FlagResult following =
          goes_on ? flags_translate(&ahead, &pieces.words, next) : (FlagResult){0};
      if (!following.changes || following.words.count > 0) {
        remove_pieces(editor, command, place->argument, dropped);
        dropped.data = NULL;
      }
    }
    if (last_argument != place->argument) {
      remove_pieces(editor, command, last_argument, last);
    }
  }
  if (kept.count < pieces.words.count && adds_nothing(command, &kept)) {
    build_remove(file, command->whole);
  }
}
