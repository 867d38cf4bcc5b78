// This finds the config file, checks each setting against the commands' tables of options, and
// applies those that the command line has not decided.
#include "cli/config.h"

#include "mapping/mapping.h"
#include "support/file.h"
#include "support/ini_file.h"
#include "support/path.h"
#include "support/terminal.h"

#include <ctype.h>

#define CONFIG_NAME ".cu2hip.ini"
#define COMMON_SECTION "cu2hip"

enum { CONFIG_VERSION = 1, LARGEST_CONFIG = 1 << 20 };

const OptionSpec CONFIG_OPTIONS[] = {
    {"config", 0, OPTION_STRING, offsetof(Arguments, config), "FILE",
     "read options from here (default: the nearest " CONFIG_NAME ")"},
    {"no-config", 0, OPTION_FLAG, offsetof(Arguments, no_config), NULL, "read no config file"},
    {0},
};

// These say what one run does. A file that comes with a checkout must not decide what is written.
static const char FLAGS_ONLY[] =
    "depfile diff force html in-place output record root staged write-baseline";

static const char *find_above(Arena *arena, const char *path) {
  const char *const absolute = path_absolute(arena, path);
  for (const char *folder = absolute;; folder = path_folder(arena, folder)) {
    const char *const file = path_join(arena, folder, CONFIG_NAME);
    if (file_is_regular(file)) {
      return file;
    }
    if (string_is(folder, path_folder(arena, folder))) {
      return NULL;
    }
  }
}

static const char *file_for(Arena *arena, const Arguments *arguments, const char *path) {
  if (arguments->no_config) {
    return NULL;
  }
  return arguments->config ? path_absolute(arena, arguments->config) : find_above(arena, path);
}

static ConfigGroup *group_for(Arena *arena, ConfigGroups *groups, const char *file) {
  array_each (ConfigGroup, group, groups) {
    if (string_is(group->file ? group->file : "", file ? file : "")) {
      return group;
    }
  }
  array_push(arena, groups, (ConfigGroup){.file = file});
  return &groups->items[groups->count - 1];
}

ConfigGroups config_groups(Arena *arena, const Arguments *arguments, const StringList *paths) {
  ConfigGroups groups = {0};
  array_each (const char *, path, paths) {
    ConfigGroup *const group = group_for(arena, &groups, file_for(arena, arguments, *path));
    array_push(arena, &group->paths, *path);
  }
  if (paths->count == 0) {
    group_for(arena, &groups, file_for(arena, arguments, "."));
  }
  return groups;
}

typedef struct {
  Arena *arena;
  const char *shown; // the file, as messages name it
  const char *folder;
  IniSettings settings;
  bool failed;
} Config;

__attribute__((format(printf, 3, 4))) static void complain(Config *config, unsigned line,
                                                           const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *const message = string_vformat(config->arena, format, arguments);
  va_end(arguments);
  terminal_say("%s:%u: error: %s", config->shown, line, message);
  config->failed = true;
}

static const char *section_of(const Command *command) {
  return *command->name ? command->name : "translate";
}

static bool is_common(const IniSetting *setting) {
  return !*setting->section || string_is(setting->section, COMMON_SECTION);
}

static const OptionSpec *find_option(const OptionSpec *table, const char *key) {
  for (const OptionSpec *spec = table; spec && spec->name; spec++) {
    if (string_is(spec->name, key)) {
      return spec;
    }
  }
  return NULL;
}

typedef struct {
  const char *name;
  size_t distance;
} Nearest;

static void consider(Nearest *nearest, const char *written, const char *name) {
  const size_t distance = text_distance(text_of(written), text_of(name));
  if (!nearest->name || distance < nearest->distance) {
    *nearest = (Nearest){name, distance};
  }
}

static void consider_table(Nearest *nearest, const char *written, const OptionSpec *table) {
  for (const OptionSpec *spec = table; spec && spec->name; spec++) {
    if (!text_among(text_of(spec->name), FLAGS_ONLY)) {
      consider(nearest, written, spec->name);
    }
  }
}

// What a setting is for. With no command it is one of TRANSLATION_OPTIONS, for all commands.
typedef struct {
  const Command *command;
  const OptionSpec *spec; // NULL after a complaint
  bool is_own;
} Meaning;

// Outside a command's section, its option may stand where no other command has one of that name.
static Meaning common_meaning(Config *config, const IniSetting *setting) {
  Meaning meaning = {.spec = find_option(TRANSLATION_OPTIONS, setting->key)};
  if (meaning.spec) {
    return meaning;
  }
  Nearest nearest = {0};
  consider(&nearest, setting->key, "version");
  consider_table(&nearest, setting->key, TRANSLATION_OPTIONS);
  for (const Command *const *command = COMMANDS; *command; command++) {
    const OptionSpec *const spec = find_option((*command)->options, setting->key);
    if (spec && meaning.spec) {
      complain(config, setting->line, "several commands have '%s': put it under [%s] or [%s]",
               setting->key, section_of(meaning.command), section_of(*command));
      return (Meaning){0};
    }
    meaning = spec ? (Meaning){*command, spec, true} : meaning;
    consider_table(&nearest, setting->key, (*command)->options);
  }
  if (!meaning.spec) {
    complain(config, setting->line, "unknown key '%s'; did you mean '%s'?", setting->key,
             nearest.name);
  }
  return meaning;
}

static Meaning meaning_for(Config *config, const IniSetting *setting, const Command *command) {
  const OptionSpec *const own = find_option(command->options, setting->key);
  const OptionSpec *const shared = command->translates ? TRANSLATION_OPTIONS : NULL;
  const Meaning meaning = {command, own ? own : find_option(shared, setting->key), own != NULL};
  if (!meaning.spec) {
    Nearest nearest = {0};
    consider_table(&nearest, setting->key, command->options);
    consider_table(&nearest, setting->key, shared);
    complain(config, setting->line, "unknown key '%s' in [%s]%s", setting->key, setting->section,
             nearest.name ? string_format(config->arena, "; did you mean '%s'?", nearest.name)
                          : "");
  }
  return meaning;
}

static Meaning meaning_of(Config *config, const IniSetting *setting) {
  if (is_common(setting)) {
    return common_meaning(config, setting);
  }
  Nearest nearest = {0};
  consider(&nearest, setting->section, COMMON_SECTION);
  for (const Command *const *command = COMMANDS; *command; command++) {
    if (string_is(section_of(*command), setting->section)) {
      return meaning_for(config, setting, *command);
    }
    consider(&nearest, setting->section, section_of(*command));
  }
  complain(config, setting->line, "'%s' is in the unknown section [%s]; did you mean [%s]?",
           setting->key, setting->section, nearest.name);
  return (Meaning){0};
}

// A glob that matches this absolute path, and nothing else.
static const char *literal_glob(Arena *arena, const char *path) {
  Buffer glob = {.arena = arena};
  for (const char *at = path; *at; at++) {
    buffer_format(&glob, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
  }
  return buffer_text(&glob).data;
}

// Paths and globs are from the file's folder.
static const char *anchored(const Config *config, const OptionSpec *spec, const char *value) {
  const Text kind = text_of(spec->value ? spec->value : "");
  if (text_is(kind, "GLOB")) {
    const char *const slash = strchr(value, '/');
    const char *const folder =
        literal_glob(config->arena, path_real(config->arena, config->folder));
    return string_format(config->arena, "%s/%s%s", folder, slash && slash[1] ? "" : "**/", value);
  }
  if (text_contains(kind, "FILE") || text_contains(kind, "DIR")) {
    return path_join(config->arena, config->folder, value);
  }
  return value;
}

static const char *set_list(const Config *config, const OptionSpec *spec, void *target,
                            const char *written) {
  Arena *const arena = config->arena;
  const bool at_commas = !text_among(text_of(spec->value), "FLAG REGEX");
  Text value = text_of(written);
  const Text unquoted = ini_file_unquote(value);
  if (at_commas && unquoted.length < value.length && text_contains(unquoted, ",")) {
    return "has commas inside its quotes: remove the quotes for a list, or add a comma after them "
           "for one item";
  }
  // ["a", "b"], as other config files have it. The glob [ab]*.[ch] has neither quote nor comma.
  if (at_commas && written[0] == '[' && text_ends_with(value, "]") && strpbrk(written, "\"',")) {
    value = text_slice(value, 1, value.length - 1);
  }
  const StringList items = ini_file_split(arena, text_copy(arena, value), at_commas);
  const char *problem = NULL;
  for (size_t i = 0; i < items.count && !problem; i++) {
    problem = option_set(arena, spec, target, anchored(config, spec, items.items[i]));
  }
  return problem;
}

static const char *set_value(const Config *config, const OptionSpec *spec, void *target,
                             const char *written) {
  Arena *const arena = config->arena;
  if (spec->type == OPTION_LIST) {
    return set_list(config, spec, target, written);
  }
  char *const value = text_copy(arena, ini_file_unquote(text_of(written)));
  if (strchr(value, '\n')) {
    return "takes one value, but the line below is indented as if to continue it";
  }
  for (char *at = value; *at && (spec->type == OPTION_FLAG || spec->type == OPTION_CHOICE); at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  return *value ? option_set(arena, spec, target, anchored(config, spec, value)) : "needs a value";
}

static bool is_version(const IniSetting *setting) {
  return is_common(setting) && string_is(setting->key, "version");
}

static void check_version(Config *config) {
  array_each (const IniSetting, setting, &config->settings) {
    if (!is_version(setting)) {
      continue;
    }
    const char *const value = text_copy(config->arena, ini_file_unquote(text_of(setting->value)));
    char *end;
    const long version = strtol(value, &end, 10);
    if (*end || version < 1) {
      complain(config, setting->line, "'version' is that of this file's format: write %d",
               CONFIG_VERSION);
    } else if (version > CONFIG_VERSION) {
      complain(config, setting->line,
               "this file is of version %ld, and this cu2hip reads up to %d: update cu2hip",
               version, CONFIG_VERSION);
    }
  }
}

// Every setting is checked, whichever command runs, so that a mistake shows at once.
static Meaning check_setting(Config *config, const IniSetting *setting) {
  if (text_among(text_of(setting->key), FLAGS_ONLY)) {
    complain(config, setting->line, "--%s can only be given on the command line", setting->key);
    return (Meaning){0};
  }
  const Meaning meaning = is_version(setting) ? (Meaning){0} : meaning_of(config, setting);
  if (!meaning.spec) {
    return meaning;
  }
  for (const IniSetting *other = config->settings.items; other < setting; other++) {
    if (meaning.spec->type != OPTION_LIST && string_is(other->section, setting->section) &&
        string_is(other->key, setting->key) && !string_is(other->value, setting->value)) {
      complain(config, setting->line, "'%s' was already set on line %u", setting->key, other->line);
      return meaning;
    }
  }
  OptionSpec trial = *meaning.spec;
  trial.offset = 0;
  void *const largest_field = arena_new(config->arena, StringList, 1);
  const char *const problem = set_value(config, &trial, largest_field, setting->value);
  if (problem) {
    complain(config, setting->line, "'%s' %s", setting->key, problem);
  }
  return meaning;
}

// `decided` has the options that something of higher rank has set.
static void apply_settings(const Config *config, const Meaning *meanings, const Command *command,
                           bool common, Arguments *arguments, void *own, StringList *decided) {
  const StringList before = *decided;
  for (size_t i = 0; i < config->settings.count; i++) {
    const IniSetting *const setting = &config->settings.items[i];
    Meaning meaning = meanings[i];
    // A command that does not translate may have a translation option as its own.
    if (meaning.spec && !meaning.command && !command->translates) {
      meaning = (Meaning){command, find_option(command->options, setting->key), true};
    }
    if (meaning.spec && is_common(setting) == common &&
        (!meaning.command || meaning.command == command) &&
        !string_list_has(&before, meaning.spec->name)) {
      set_value(config, meaning.spec, meaning.is_own ? own : &arguments->options, setting->value);
      string_list_add(config->arena, decided, meaning.spec->name);
    }
  }
}

static bool load(Config *config, const char *file) {
  Text content;
  const int error = file_read(config->arena, file, LARGEST_CONFIG, &content);
  if (error) {
    terminal_say("cu2hip: cannot read %s: %s", config->shown, strerror(error));
    return false;
  }
  const unsigned bad_line = ini_file_parse(config->arena, content, "#;", &config->settings);
  check_version(config);
  if (bad_line && !config->failed) {
    complain(config, bad_line, "expected `key = value`, `[section]` or a `#` comment");
  }
  return !config->failed;
}

static bool apply_file(Arena *arena, const Command *command, const char *file, Arguments *arguments,
                       void *own) {
  Config config = {.arena = arena,
                   .shown = path_relative(arena, file, path_absolute(arena, ".")),
                   .folder = path_folder(arena, file)};
  if (!load(&config, file)) {
    return false;
  }
  Meaning *const meanings = arena_new(arena, Meaning, config.settings.count + 1);
  for (size_t i = 0; i < config.settings.count; i++) {
    meanings[i] = check_setting(&config, &config.settings.items[i]);
  }
  if (config.failed) {
    return false;
  }
  StringList decided = {0};
  array_each (const char *, name, &arguments->given) {
    array_push(arena, &decided, *name);
  }
  apply_settings(&config, meanings, command, false, arguments, own, &decided);
  apply_settings(&config, meanings, command, true, arguments, own, &decided);
  return true;
}

bool config_apply(Arena *arena, const Command *command, const char *file, Arguments *arguments,
                  void *own) {
  arguments->config_file = file;
  if (file && !apply_file(arena, command, file, arguments, own)) {
    arguments->status = EXIT_TROUBLE;
    return false;
  }
  const char *const problem = options_check(arena, &arguments->options);
  if (problem) {
    arguments->status = command_usage_error(command, "%s%s", problem,
                                            file ? string_format(arena, " (with %s)", file) : "");
  } else if (arguments->options.rocm > PROVEN_ROCM && !arguments->options.quiet) {
    terminal_say("cu2hip: the tables were proven on ROCm %u.%u; for %u.%u they also follow AMD's "
                 "changelogs, so compile the output to be sure",
                 VERSION_ARGS(PROVEN_ROCM), VERSION_ARGS(arguments->options.rocm));
  }
  return !problem;
}

// Who names a path wants it, whatever the config file's globs say.
static void admit_named(Arena *arena, Arguments *arguments, const char *path) {
  StringList *const excluded = &arguments->options.exclude_globs;
  StringList *const included = &arguments->options.include_globs;
  const char *const absolute = path_real(arena, path);
  if (!string_list_has(&arguments->given, "exclude")) {
    size_t kept = 0;
    array_each (const char *, glob, excluded) {
      if (!path_matches(*glob, absolute + 1)) {
        excluded->items[kept++] = *glob;
      }
    }
    excluded->count = kept;
  }
  if (!string_list_has(&arguments->given, "include") && included->count > 0 &&
      file_is_regular(path)) {
    array_push(arena, included, literal_glob(arena, absolute));
  }
}

bool config_apply_shared(Arena *arena, const Command *command, Arguments *arguments, void *own) {
  const StringList none = {0};
  const ConfigGroups groups =
      config_groups(arena, arguments, command->translates ? &arguments->operands : &none);
  if (groups.count > 1) {
    const ConfigGroup *const a = &groups.items[0];
    const ConfigGroup *const b = &groups.items[1];
    arguments->status = command_usage_error(
        command, "%s has %s, but %s has %s: name them in separate runs, or choose with --config",
        a->paths.items[0], a->file ? a->file : "no " CONFIG_NAME, b->paths.items[0],
        b->file ? b->file : "no " CONFIG_NAME);
    return false;
  }
  const ConfigGroup *const group = groups.count > 0 ? groups.items : &(ConfigGroup){0};
  if (!config_apply(arena, command, group->file, arguments, own)) {
    return false;
  }
  for (size_t i = 0; group->file && i < group->paths.count; i++) {
    admit_named(arena, arguments, group->paths.items[i]);
  }
  return true;
}
