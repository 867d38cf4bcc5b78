// Reads the naming rules. A line is a directive and its words; an indented line continues it.
#include "derive/recipe.h"

#include "derive/fatal.h"
#include "mapping/table.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

#include <glob.h>

static const struct {
  const char *directive;
  size_t offset;
  bool has_text; // else every word is an expression
} PATTERN_DIRECTIVES[] = {
    {"owns", offsetof(Recipe, owns), false},
    {"kernels", offsetof(Recipe, kernels), false},
    {"ignore", offsetof(Recipe, ignores), false},
    {"form", offsetof(Recipe, forms), true},
    {"unsuffix", offsetof(Recipe, suffixes), false},
    {"header", offsetof(Recipe, headers), true},
    {"rename", offsetof(Recipe, renames), true},
    {"none", offsetof(Recipe, nones), true},
    {"differs", offsetof(Recipe, differs), true},
    {"note", offsetof(Recipe, notes), true},
    {"advice", offsetof(Recipe, advice), true},
    {"result", offsetof(Recipe, results), true},
    {"enum", offsetof(Recipe, enums), true},
    {"borrows", offsetof(Recipe, borrows), true},
    {"loose", offsetof(Recipe, loose), false},
    {"both-sides", offsetof(Recipe, both_sides), false},
    {"only", offsetof(Recipe, only), false},
    {"pointers", offsetof(Recipe, pointers), true},
};

static PatternList *patterns_of(Recipe *recipe, size_t directive) {
  return (PatternList *)((char *)recipe + PATTERN_DIRECTIVES[directive].offset);
}

static const char *next_word(Arena *arena, Text *rest) {
  Text word = text_of("");
  text_split(rest, ' ', &word);
  *rest = text_trim(*rest);
  return text_copy(arena, word);
}

static StringList read_lines(Arena *arena, const char *path) {
  Text rest = {0};
  const int error = file_read(arena, path, SIZE_MAX, &rest);
  if (error) {
    fatal("%s: %s", path, strerror(error));
  }
  rest = encoding_plain(arena, rest);
  StringList lines = {0};
  for (Text line; text_split(&rest, '\n', &line);) {
    const Text trimmed = text_trim(line);
    if (!trimmed.length || trimmed.data[0] == '#') {
      continue;
    }
    if (line.data[0] == ' ' && lines.count) {
      const char **const last = &lines.items[lines.count - 1];
      *last = string_format(arena, "%s %.*s", *last, TEXT_ARGS(trimmed));
    } else {
      array_push(arena, &lines, text_copy(arena, trimmed));
    }
  }
  return lines;
}

static void add_pattern(Arena *arena, PatternList *list, const char *expression, Text text) {
  Pattern pattern = {.text = text_copy(arena, text)};
  if (regcomp(&pattern.expression, string_format(arena, "^(%s)$", expression), REG_EXTENDED)) {
    fatal("'%s' is not a regular expression", expression);
  }
  array_push(arena, list, pattern);
}

static bool read_patterns(Arena *arena, Recipe *recipe, const char *directive, Text rest) {
  for (size_t i = 0; i < countof(PATTERN_DIRECTIVES); i++) {
    if (string_is(directive, PATTERN_DIRECTIVES[i].directive)) {
      const bool has_text = PATTERN_DIRECTIVES[i].has_text;
      do {
        const char *const expression = next_word(arena, &rest);
        add_pattern(arena, patterns_of(recipe, i), expression, has_text ? rest : text_of(""));
      } while (!has_text && rest.length);
      return true;
    }
  }
  return false;
}

// "{a,b}c{d,e}" is acd, ace, bcd and bce.
static void add_legacy(Arena *arena, Recipe *recipe, MappingKind kind, const char *names) {
  const char *const open = strchr(names, '{');
  const char *const close = open ? strchr(open, '}') : NULL;
  if (!close) {
    array_push(arena, &recipe->legacy, (MappingRow){.name = names, .kind = kind});
    return;
  }
  Text choices = {open + 1, (size_t)(close - open - 1)};
  for (Text choice; text_split(&choices, ',', &choice);) {
    add_legacy(arena, recipe, kind,
               string_format(arena, "%.*s%.*s%s", (int)(open - names), names, TEXT_ARGS(choice),
                             close + 1));
  }
}

static bool read_directive(Arena *arena, Recipe *recipe, Text rest) {
  const char *const directive = next_word(arena, &rest);
  MappingKind kind = KIND_FUNCTION;
  if (string_is(directive, "library")) {
    Buffer cells = {.arena = arena};
    for (Text cell; text_split(&rest, '|', &cell);) {
      buffer_format(&cells, "\t%.*s", TEXT_ARGS(text_trim(cell)));
    }
    recipe->description = buffer_text(&cells).data;
  } else if (string_is(directive, "prefers-over")) {
    recipe->prefers_over = next_word(arena, &rest);
  } else if (string_is(directive, "map")) {
    const Text name = text_of(next_word(arena, &rest));
    *map_slot(arena, &recipe->exceptions, name) = text_copy(arena, rest);
  } else if (string_is(directive, "legacy") &&
             table_parse_kind(text_of(next_word(arena, &rest)), &kind)) {
    while (rest.length) {
      add_legacy(arena, recipe, kind, next_word(arena, &rest));
    }
  } else if (text_among(text_of(directive), "unversioned strict sparse")) {
    recipe->unversioned |= string_is(directive, "unversioned");
    recipe->strict |= string_is(directive, "strict");
    recipe->sparse |= string_is(directive, "sparse");
  } else {
    return read_patterns(arena, recipe, directive, rest);
  }
  return true;
}

static Recipe read_recipe(Arena *arena, const char *path) {
  const char *const file_name = path_name(path);
  Recipe recipe = {
      .name = text_copy(arena, (Text){file_name, strcspn(file_name, ".")}),
      .description = "",
  };
  const StringList lines = read_lines(arena, path);
  array_each (const char *const, line, &lines) {
    if (!read_directive(arena, &recipe, text_of(*line))) {
      fatal("%s: cannot read '%s'", path, *line);
    }
  }
  return recipe;
}

static void read_releases(Arena *arena, const char *path, Cookbook *cookbook) {
  const StringList lines = read_lines(arena, path);
  array_each (const char *const, line, &lines) {
    Text rest = text_of(*line);
    const char *const directive = next_word(arena, &rest);
    ScanUnit unit = {.platform = next_word(arena, &rest)};
    while (rest.length) {
      const char *const word = next_word(arena, &rest);
      if (string_is(directive, "unit")) {
        array_push(arena, *word == '-' ? &unit.flags : &unit.headers, word);
        continue;
      }
      const Version version = version_parse((Text){word, strcspn(word, "?")});
      if (!version || !string_is(directive, "releases")) {
        fatal("%s: cannot read '%s'", path, *line);
      }
      KnownReleases *const known =
          string_is(unit.platform, "cuda") ? &cookbook->cuda : &cookbook->rocm;
      array_push(arena, known, (KnownRelease){version, !strchr(word, '?')});
    }
    if (unit.headers.count) {
      array_push(arena, &cookbook->units, unit);
    }
  }
}

Cookbook recipe_read_all(Arena *arena, const char *folder) {
  Cookbook cookbook = {0};
  read_releases(arena, path_join(arena, folder, "releases.txt"), &cookbook);
  cookbook.common = read_recipe(arena, path_join(arena, folder, "common.txt"));
  glob_t found = {0};
  glob(path_join(arena, folder, "*.rules"), 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    array_push(arena, &cookbook.recipes, read_recipe(arena, found.gl_pathv[i]));
  }
  globfree(&found);
  return cookbook;
}

static void free_recipe(Recipe *recipe) {
  for (size_t i = 0; i < countof(PATTERN_DIRECTIVES); i++) {
    array_each (Pattern, pattern, patterns_of(recipe, i)) {
      regfree(&pattern->expression);
    }
  }
}

void recipe_free_all(Cookbook *cookbook) {
  free_recipe(&cookbook->common);
  array_each (Recipe, recipe, &cookbook->recipes) {
    free_recipe(recipe);
  }
}

const char *recipe_apply(Arena *arena, const Pattern *pattern, const char *name) {
  regmatch_t groups[11]; // the whole match, the anchoring group, then \1 to \9
  if (regexec(&pattern->expression, name, 0, NULL, 0) != 0) {
    return NULL;
  }
  if (!strchr(pattern->text, '\\') ||
      regexec(&pattern->expression, name, countof(groups), groups, 0) != 0) {
    return pattern->text;
  }
  Buffer result = {.arena = arena};
  for (const char *at = pattern->text; *at; at++) {
    if (at[0] == '\\' && at[1] >= '0' && at[1] <= '9') {
      const regmatch_t group = groups[*++at - '0' + 1];
      if (group.rm_so >= 0) {
        buffer_add(&result, text_slice(text_of(name), (size_t)group.rm_so, (size_t)group.rm_eo));
      }
    } else {
      buffer_add_char(&result, *at);
    }
  }
  return buffer_text(&result).data;
}

const char *recipe_lookup(Arena *arena, const PatternList *patterns, const char *name) {
  array_each (const Pattern, pattern, patterns) {
    const char *const text = recipe_apply(arena, pattern, name);
    if (text) {
      return text;
    }
  }
  return NULL;
}
