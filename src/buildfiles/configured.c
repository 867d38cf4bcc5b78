// CMake is not run. A variable has the value that option() or set() gives it, and a
// set() inside a block only stands in where there is no other.
#include "buildfiles/configured.h"

#include "buildfiles/cmake_syntax.h"
#include "project/by_name.h"
#include "support/file.h"
#include "support/path.h"

#include <strings.h>

// Values that repeat one another could double with each line.
enum { LONGEST_VALUE = 4096 };

typedef struct {
  Text text;
  bool is_certain;
} Value;

typedef struct {
  Project *project;
  Arena *scratch;
  Map values; // name: Value
} Reader;

// Replaces each @NAME@ and ${NAME}. A variable with no known value gives 0, which suits a number
// and is an error where a type should stand.
static Text expand(const Reader *reader, Text text) {
  Buffer out = {.arena = reader->scratch};
  for (size_t at = 0; at < text.length; at++) {
    const size_t opening =
        text.data[at] == '@' ? 1 : 2 * (size_t)text_starts_with(text_from(text, at), "${");
    const Text name = opening ? text_name_at(text, at + opening) : (Text){0};
    const size_t end = at + opening + name.length;
    if (name.length > 0 && end < text.length && text.data[end] == (opening == 1 ? '@' : '}')) {
      const Value *const value = map_get(&reader->values, name);
      buffer_add(&out, value ? value->text : text_of("0"));
      at = end;
    } else {
      buffer_add_char(&out, text.data[at]);
    }
  }
  return buffer_text(&out);
}

static void set_value(Reader *reader, Text name, Value value, bool overrides) {
  void **const slot = map_slot(reader->scratch, &reader->values, name);
  const Value *const old = *slot;
  if (value.text.length <= LONGEST_VALUE &&
      (!old || overrides || (value.is_certain && !old->is_certain))) {
    Value *const kept = *slot = arena_new(reader->scratch, Value, 1);
    *kept = value;
  }
}

static void read_command(Reader *reader, const CmakeCommand *command) {
  const Text name = cmake_argument(command, 0);
  const bool is_certain = command->outermost == command->whole.data;
  if (name.length > 0 && cmake_is(command, "option")) {
    set_value(reader, name, (Value){expand(reader, cmake_argument(command, 2)), true}, false);
  } else if (name.length > 0 && cmake_is(command, "set")) {
    set_value(reader, name, (Value){expand(reader, cmake_argument(command, 1)), is_certain},
              is_certain && !text_is(cmake_argument(command, 2), "CACHE"));
  }
}

static bool is_on(const Reader *reader, Text name) {
  static const char *const OFF[] = {"", "0", "OFF", "NO", "FALSE", "N"};
  const Value *const value = map_get(&reader->values, name);
  bool holds = value && value->is_certain;
  for (size_t i = 0; holds && i < countof(OFF); i++) {
    holds = strcasecmp(value->text.data, OFF[i]) != 0;
  }
  return holds;
}

static Text configure(const Reader *reader, Text template) {
  Buffer out = {.arena = reader->project->arena};
  for (Text line; text_split(&template, '\n', &line);) {
    const Text trimmed = text_trim(line);
    const Text directive =
        text_starts_with(trimmed, "#") ? text_trim(text_from(trimmed, 1)) : text_of("");
    const Text keyword = text_name_at(directive, 0);
    const Text rest = text_trim(text_from(directive, keyword.length));
    const Text name = text_name_at(rest, 0);
    if (text_is(keyword, "cmakedefine01")) {
      buffer_format(&out, "#define %.*s %d", TEXT_ARGS(name), is_on(reader, name));
    } else if (!text_is(keyword, "cmakedefine")) {
      buffer_add(&out, expand(reader, line));
    } else if (is_on(reader, name)) {
      buffer_format(&out, "#define %s", expand(reader, rest).data);
    }
    buffer_add_char(&out, '\n');
  }
  return buffer_text(&out);
}

// Variables may hide the folders of both files, so they are known by their names.
static void add_template(const Reader *reader, const ProjectFile *from,
                         const CmakeCommand *command) {
  Project *const project = reader->project;
  const char *const input = text_copy(reader->scratch, text_file_name(cmake_argument(command, 0)));
  const char *const output = text_copy(reader->scratch, text_file_name(cmake_argument(command, 1)));
  ProjectFile *const template =
      *input ? by_name_nearest(project, reader->scratch, from, input) : NULL;
  Text text;
  if (!template) {
    return;
  }
  template->is_template = true;
  if (!template->configured.data && !string_is(input, output) &&
      project_role_for(output) == ROLE_HEADER &&
      file_read(reader->scratch, template->absolute, LARGEST_SOURCE, &text) == 0) {
    template->configured = configure(reader, text);
    *map_slot(project->arena, &project->templates, project_name_key(project->arena, output)) =
        template;
  }
}

// With or without the project's prefix.
static bool is_gpu_switch(Text name) {
  bool is_switch = false;
  Text endings = text_of("USE_CUDA WITH_CUDA HAVE_CUDA HAS_CUDA ENABLE_CUDA CUDA_ENABLED");
  for (Text ending; text_split(&endings, ' ', &ending);) {
    is_switch |= name.length >= ending.length &&
                 text_equal(text_from(name, name.length - ending.length), ending);
  }
  return is_switch && !text_contains(name, "NOT_") && !text_contains(name, "NO_");
}

// A port is of the build that has CUDA, so add_definitions(-DUSE_CUDA) holds whatever option it
// stands behind.
static void add_gpu_switches(const Reader *reader, const CmakeCommand *command) {
  Project *const project = reader->project;
  for (size_t i = cmake_is(command, "target_compile_definitions"); i < command->arguments.count;
       i++) {
    const Text argument = cmake_argument(command, i);
    const Text name = text_from(argument, text_starts_with(argument, "-D") ? strlen("-D") : 0);
    if (text_name_at(name, 0).length == name.length && is_gpu_switch(name)) {
      string_list_add(project->arena, &project->gpu_switches, text_copy(project->arena, name));
    }
  }
}

// An outer folder's variables are set before an inner one reads them.
static int compare_depths(const void *left, const void *right) {
  const ProjectFile *const a = *(ProjectFile *const *)left;
  const ProjectFile *const b = *(ProjectFile *const *)right;
  const int by_folder =
      three_way(path_name(a->absolute) - a->absolute, path_name(b->absolute) - b->absolute);
  return by_folder ? by_folder : three_way(a->number, b->number);
}

void configured_find(Project *project, FileList *cmake_files) {
  Reader reader = {.project = project, .scratch = arena_create()};
  array_sort(cmake_files, compare_depths);
  CmakeCommands *const parsed = arena_new(reader.scratch, CmakeCommands, cmake_files->count);
  for (size_t i = 0; i < cmake_files->count; i++) {
    Text text;
    if (file_read(reader.scratch, cmake_files->items[i]->absolute, LARGEST_SOURCE, &text) == 0) {
      parsed[i] = cmake_parse(reader.scratch, text);
    }
    array_each (const CmakeCommand, command, &parsed[i]) {
      read_command(&reader, command);
    }
  }
  for (size_t i = 0; i < cmake_files->count; i++) {
    array_each (const CmakeCommand, command, &parsed[i]) {
      if (cmake_is(command, "configure_file")) {
        add_template(&reader, cmake_files->items[i], command);
      } else if (!project->options->compile_database &&
                 cmake_is(command,
                          "add_definitions add_compile_definitions target_compile_definitions")) {
        add_gpu_switches(&reader, command);
      }
    }
  }
  arena_destroy(reader.scratch);
}
