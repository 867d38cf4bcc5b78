// Each entry's command goes through the same translation of flags as a build file's. Paths into the
// project are then moved to the output.
#include "buildfiles/database.h"

#include "buildfiles/flags.h"
#include "buildfiles/port_flags.h"
#include "support/path.h"

typedef struct {
  const Build *build;
  const char *output_root;
  const char *folder; // the entry's, absolute
  const char *new_folder;
} Entry;

// Where a file or folder of the project is in the output; NULL if it is not there.
static const char *output_path(const Entry *entry, const char *absolute) {
  const Project *const project = entry->build->project;
  const ProjectFile *file = project_find(project, absolute);
  file = file ? file : project_find_real(project, entry->build->arena, absolute);
  const char *const below = file ? file->output
                            : string_is(path_real(entry->build->arena, absolute), project->root)
                                ? "."
                                : NULL;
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

static const char *with_moved_path(const Entry *entry, const char *word, const char *before) {
  Arena *const arena = entry->build->arena;
  if (text_starts_with(text_of(word), "-I") && word[2]) {
    return string_format(arena, "-I%s", moved_path(entry, word + 2));
  }
  const bool is_path =
      text_among(text_of(before), "-I -isystem -iquote -include") ||
      (word[0] != '-' && !string_is(before, "-o") &&
       project_find_real(entry->build->project, arena, path_join(arena, entry->folder, word)));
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
  Text flags = text_of(list.is_nvcc ? PORT_FLAGS : "");
  for (Text flag; flags.length > 0 && text_split(&flags, ' ', &flag);) {
    array_push(build->arena, &result, text_copy(build->arena, flag));
  }
  if (!list.is_nvcc && needs.uses_hip && result.count > 0 &&
      !text_ends_with(text_of(result.items[0]), "hipcc")) {
    string_list_add(build->arena, &result, "-D__HIP_PLATFORM_AMD__");
    string_list_add(build->arena, &result, string_format(build->arena, "-I%s/include", style.rocm));
    string_list_add(build->arena, &result, PORT_HOST_FLAGS);
  }
  return result;
}

static void translate_entry(Entry *entry, const DatabaseEntry *given) {
  Arena *const arena = entry->build->arena;
  json_t *const object = given->json;
  entry->folder = given->folder;
  const char *const moved = output_path(entry, entry->folder);
  entry->new_folder = moved ? moved : entry->folder;
  const ProjectFile *const source =
      project_find_real(entry->build->project, arena, path_join(arena, entry->folder, given->file));
  Words words = {0};
  array_each (const char *const, word, &given->words) {
    if (**word) {
      array_push(arena, &words, text_of(*word));
    }
  }
  const StringList translated = translate_words(
      entry, &words, source ? entry->build->needs_by_file[source->number] : (BuildNeeds){0});
  json_t *const arguments = json_array();
  array_each (const char *const, word, &translated) {
    json_array_append_new(arguments, json_string(*word));
  }
  json_object_set_new(object, "file", json_string(moved_path(entry, given->file)));
  json_object_set_new(object, "directory", json_string(entry->new_folder));
  json_object_set_new(object, "arguments", arguments);
  json_object_del(object, "command");
}

Text database_translate(const Build *build, const Database *database) {
  const char *const output = build->project->request->output_folder;
  Entry entry = {.build = build,
                 .output_root =
                     output ? path_absolute(build->arena, output) : build->project->root};
  array_each (const DatabaseEntry, given, &database->entries) {
    translate_entry(&entry, given);
  }
  char *const dumped = json_dumps(database->json, JSON_INDENT(2));
  const Text result = dumped ? text_of(string_format(build->arena, "%s\n", dumped)) : (Text){0};
  free(dumped);
  return result;
}
