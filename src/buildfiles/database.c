#include "buildfiles/database.h"

#include "buildfiles/flags.h"
#include "project/compile_database.h"
#include "support/file.h"
#include "support/path.h"

#include <jansson.h>

enum { LARGEST_DATABASE = 1 << 30, DEEPEST_OPTIONS_FILE = 8 };

typedef struct {
  const Build *build;
  const char *output_root;
  const char *folder; // the entry's, absolute
  const char *new_folder;
} Entry;

// Where a file or folder of the project is in the output; NULL if it is not there.
static const char *output_path(const Entry *entry, const char *absolute) {
  const Project *const project = entry->build->project;
  const ProjectFile *const file = project_find(project, absolute);
  const char *const below = string_is(absolute, project->root) ? "." : file ? file->output : NULL;
  return below ? path_join(entry->build->arena, entry->output_root, below) : NULL;
}

// The path as the new entry names it: relative if it was, and still can be.
static const char *moved_path(const Entry *entry, const char *path) {
  Arena *const arena = entry->build->arena;
  const char *const absolute = path_join(arena, entry->folder, path);
  const char *const moved = output_path(entry, absolute);
  if (!moved) {
    return string_is(entry->folder, entry->new_folder) ? path : absolute;
  }
  return path[0] != '/' && path_is_within(entry->new_folder, entry->output_root)
             ? path_relative(arena, moved, entry->new_folder)
             : moved;
}

static void add_words(const Entry *entry, const StringList *given, Words *words, unsigned depth) {
  Arena *const arena = entry->build->arena;
  for (size_t i = 0; i < given->count; i++) {
    const Text word = text_of(given->items[i]);
    const bool is_joined = text_starts_with(word, "--options-file=");
    const bool is_apart = text_among(word, "--options-file -optf") && i + 1 < given->count;
    const char *const name =
        is_apart ? given->items[i + 1] : word.data + (is_joined ? strlen("--options-file=") : 0);
    Text text;
    if ((is_joined || is_apart) && depth < DEEPEST_OPTIONS_FILE &&
        file_read(arena, path_join(arena, entry->folder, name), LARGEST_SOURCE, &text) == 0) {
      const StringList inner = compile_database_split(arena, encoding_plain(arena, text));
      add_words(entry, &inner, words, depth + 1);
      i += is_apart;
    } else if (word.length > 0) {
      array_push(arena, words, word);
    }
  }
}

static Words read_words(const Entry *entry, const json_t *object) {
  Arena *const arena = entry->build->arena;
  const char *const command = json_string_value(json_object_get(object, "command"));
  const json_t *const arguments = json_object_get(object, "arguments");
  StringList given =
      command && !arguments ? compile_database_split(arena, text_of(command)) : (StringList){0};
  for (size_t i = 0; i < json_array_size(arguments); i++) {
    const char *const word = json_string_value(json_array_get(arguments, i));
    array_push(arena, &given, string_copy(arena, word ? word : ""));
  }
  Words words = {0};
  add_words(entry, &given, &words, 0);
  return words;
}

static const char *with_moved_path(const Entry *entry, const char *word, const char *before) {
  Arena *const arena = entry->build->arena;
  if (text_starts_with(text_of(word), "-I") && word[2]) {
    return string_format(arena, "-I%s", moved_path(entry, word + 2));
  }
  const bool is_path = text_among(text_of(before), "-I -isystem -iquote -include") ||
                       (word[0] != '-' && !string_is(before, "-o") &&
                        project_find(entry->build->project, path_join(arena, entry->folder, word)));
  return is_path ? moved_path(entry, word) : word;
}

static StringList translate_words(const Entry *entry, const Words *words, BuildNeeds needs) {
  const Build *const build = entry->build;
  const char *const set = getenv("ROCM_PATH");
  const ToolkitStyle style = {set && *set ? set : "/opt/rocm", NULL, NULL};
  // The build files that these commands came from have the findings.
  Changes unreported = {.arena = build->arena, .source = text_of("")};
  const BuildFile file = {build, entry->folder, &unreported, needs};
  FlagList list = {&file, &style, false, true};
  StringList result = {0};
  for (size_t at = 0; at < words->count;) {
    const bool is_compiler = at < 2 && toolkit_is_nvcc(words->items[at]);
    const FlagResult made = flags_translate(&list, words, at);
    if (is_compiler) {
      list.is_nvcc = true;
      array_push(build->arena, &result, "hipcc");
      flags_add_architectures(build, &result);
    }
    for (size_t i = 0; !is_compiler && i < (made.changes ? made.words.count : made.length); i++) {
      const char *const word = made.changes ? made.words.items[i] : words->items[at + i].data;
      array_push(build->arena, &result,
                 result.count ? with_moved_path(entry, word, result.items[result.count - 1])
                              : word);
    }
    at += made.length;
  }
  if (!list.is_nvcc && needs.uses_hip && result.count > 0 &&
      !text_ends_with(text_of(result.items[0]), "hipcc")) {
    string_list_add(build->arena, &result, "-D__HIP_PLATFORM_AMD__");
    string_list_add(build->arena, &result, string_format(build->arena, "-I%s/include", style.rocm));
  }
  return result;
}

static void translate_entry(Entry *entry, const char *base, json_t *object) {
  Arena *const arena = entry->build->arena;
  const char *const folder = json_string_value(json_object_get(object, "directory"));
  const char *const name = json_string_value(json_object_get(object, "file"));
  if (!folder || !name) {
    return;
  }
  entry->folder = path_join(arena, base, folder);
  const char *const moved = output_path(entry, entry->folder);
  entry->new_folder = moved ? moved : entry->folder;
  const ProjectFile *const source =
      project_find(entry->build->project, path_join(arena, entry->folder, name));
  const Words words = read_words(entry, object);
  const StringList translated = translate_words(
      entry, &words, source ? entry->build->needs_by_file[source->number] : (BuildNeeds){0});
  json_t *const arguments = json_array();
  array_each (const char *const, word, &translated) {
    json_array_append_new(arguments, json_string(*word));
  }
  json_object_set_new(object, "file", json_string(string_copy(arena, moved_path(entry, name))));
  json_object_set_new(object, "directory", json_string(entry->new_folder));
  json_object_set_new(object, "arguments", arguments);
  json_object_del(object, "command");
}

Text database_translate(const Build *build, const char *path) {
  Text text;
  if (file_read(build->arena, path, LARGEST_DATABASE, &text) != 0) {
    return (Text){0};
  }
  text = encoding_plain(build->arena, text);
  json_t *const entries = json_loadb(text.data, text.length, 0, NULL);
  const char *const output = build->project->request->output_folder;
  Entry entry = {.build = build,
                 .output_root =
                     output ? path_absolute(build->arena, output) : build->project->root};
  for (size_t i = 0; i < json_array_size(entries); i++) {
    translate_entry(&entry, path_folder(build->arena, path), json_array_get(entries, i));
  }
  char *const dumped = json_is_array(entries) ? json_dumps(entries, JSON_INDENT(2)) : NULL;
  const Text result = dumped ? text_of(string_format(build->arena, "%s\n", dumped)) : (Text){0};
  free(dumped);
  json_decref(entries);
  return result;
}
