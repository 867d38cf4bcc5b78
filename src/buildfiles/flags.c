// This finds a flag's row in mappings/build/flags.tsv, and builds hipcc's words from the row's
// pattern. A row's role marks the flags that need more than a pattern, such as -Xcompiler.
#include "buildfiles/flags.h"

static FlagRole role_of(const BuildRow *row) {
  static const char *const NAMES[] = {"", "arch", "rdc", "device-link", "standard", "host"};
  for (size_t i = 0; i < countof(NAMES); i++) {
    if (string_is(row->role, NAMES[i])) {
      return (FlagRole)i;
    }
  }
  return FLAG_PLAIN;
}

static bool takes(const BuildRow *row, Text value) {
  Text first = {0};
  Text rest = text_unquoted(value);
  return string_is(row->value, "*") ||
         (text_split(&rest, ',', &first) && text_among(first, row->value));
}

static bool names_nvidia_gpu(Text value) {
  value = text_unquoted(value);
  return text_starts_with(value, "sm_") || text_starts_with(value, "compute_");
}

Flag flags_match(const Build *build, const Words *words, size_t at, bool is_nvcc) {
  const Text word = text_unquoted(words->items[at]);
  const Flag none = {.length = 1};
  if (word.length < 2 || word.data[0] != '-') {
    return none;
  }
  const BuildRows *rows = build_table_rows(&build->tables.flags, word);
  rows = rows && string_is(rows->items[0]->scope, "ptxas") ? NULL : rows;
  const char *const equals = rows ? NULL : memchr(word.data, '=', word.length);
  Text value = at + 1 < words->count ? words->items[at + 1] : (Text){0};
  if (equals) {
    rows = build_table_rows(&build->tables.flags, (Text){word.data, (size_t)(equals - word.data)});
    value = text_from(word, (size_t)(equals - word.data) + 1);
  }
  for (size_t i = 0; rows && i < rows->count; i++) {
    const BuildRow *const row = rows->items[i];
    const bool in_scope = string_is(row->scope, "any") ||
                          (string_is(row->scope, "nvcc") &&
                           (is_nvcc || (role_of(row) == FLAG_ARCH && names_nvidia_gpu(value))));
    if (!in_scope) {
      continue;
    }
    if (!*row->value && !equals) {
      return (Flag){row, role_of(row), {word.data, 0}, 1};
    }
    if (*row->value && value.data && takes(row, value)) {
      return (Flag){row, role_of(row), text_unquoted(value), equals ? 1 : 2};
    }
    // The value is added elsewhere, as in $(addprefix -gencode ,$(LIST)).
    if (string_is(row->value, "*") && !value.data) {
      return (Flag){row, role_of(row), {word.data, 0}, 1};
    }
  }
  return none;
}

void flags_add_architectures(const Build *build, StringList *words) {
  array_each (const char *const, name, &build->architectures) {
    array_push(build->arena, words, string_format(build->arena, "--offload-arch=%s", *name));
  }
}

// Takes the next item off a list that commas or blanks separate outside brackets.
static bool next_item(Text *rest, Text *item) {
  while (rest->length > 0 && (is_blank_character(rest->data[0]) || rest->data[0] == ',' ||
                              text_starts_with(*rest, "\\\n") || text_starts_with(*rest, "\\\r"))) {
    *rest = text_from(*rest, 1);
  }
  // The commas of -Wl,-rpath,DIR are the linker's.
  const bool keeps_commas = text_starts_with(text_unquoted(*rest), "-Wl,");
  size_t end = 0;
  for (unsigned depth = 0; end < rest->length; end++) {
    const char character = rest->data[end];
    if (character == '\\' && end + 1 < rest->length && rest->data[end + 1] == ',') {
      end++;
    } else if (is_one_of(character, "({")) {
      depth++;
    } else if (depth && is_one_of(character, ")}")) {
      depth--;
    } else if (!depth && (is_blank_character(character) || (character == ',' && !keeps_commas))) {
      break;
    }
  }
  *item = text_unquoted(text_slice(*rest, 0, end));
  *rest = text_from(*rest, end);
  return end > 0;
}

static const char *without_escapes(Arena *arena, Text item) {
  Buffer out = {.arena = arena};
  for (size_t at = 0; at < item.length; at++) {
    size_t end = at;
    while (end < item.length && item.data[end] == '\\') {
      end++;
    }
    at = end < item.length && item.data[end] == ',' ? end : at;
    buffer_add_char(&out, item.data[at]);
  }
  return buffer_text(&out).data;
}

// Adds a word in which the toolkit may be named. False if it is added as it is.
static bool add_word(const FlagList *list, Text word, Text place, StringList *words) {
  const Build *const build = list->file->build;
  const Text bare = text_unquoted(word);
  const BuildRow *const library =
      text_starts_with(bare, "-l") ? toolkit_library(build, text_from(bare, 2)) : NULL;
  if (library) {
    toolkit_report_link(list->file, place, library);
    toolkit_add_links(build, library, "-l", words);
    return true;
  }
  const char *const rewritten = toolkit_rewrite(list->file, list->style, word, place);
  array_push(build->arena, words, rewritten ? rewritten : text_copy(build->arena, word));
  return rewritten != NULL;
}

static void add_pattern(const FlagList *list, const char *pattern, Text value, Text place,
                        StringList *words) {
  Arena *const arena = list->file->build->arena;
  Text rest = text_of(pattern);
  for (Text word; text_split(&rest, ' ', &word);) {
    if (text_ends_with(word, "{}")) {
      word = text_of(
          string_format(arena, "%.*s%.*s", (int)word.length - 2, word.data, TEXT_ARGS(value)));
    }
    if (word.length > 0) {
      add_word(list, word, place, words);
    }
  }
}

const char *flags_raised_standard(const BuildFile *file, Text value) {
  const size_t digits = text_starts_with(value, "c++")     ? 3
                        : text_starts_with(value, "gnu++") ? 5
                                                           : 0;
  const Text year = text_from(value, digits);
  const unsigned given = !digits                     ? UINT32_MAX
                         : text_among(year, "98 03") ? 3
                         : text_among(year, "11 0x") ? 11
                         : text_among(year, "14 1y") ? 14
                                                     : UINT32_MAX;
  const unsigned oldest = file->needs.standard ? file->needs.standard : 11;
  return given < oldest
             ? string_format(file->build->arena, "-std=%.*s%u", (int)digits, value.data, oldest)
             : NULL;
}

static void add_host_flags(const FlagList *list, Text value, Text place, StringList *words) {
  const BuildFile *const file = list->file;
  for (Text item; next_item(&value, &item);) {
    const char *const raised = text_starts_with(item, "-std=")
                                   ? flags_raised_standard(file, text_from(item, strlen("-std=")))
                                   : NULL;
    const BuildRow *const row = build_table_find(&file->build->tables.flags, item);
    // hipcc gives a plain flag to the device's compiler too.
    add_pattern(list, row && string_is(row->scope, "host") ? row->hip : "{}",
                text_of(raised ? raised : without_escapes(file->build->arena, item)), place, words);
  }
}

// Most of ptxas's options only tune. The table has those that change results.
static void add_assembler_flags(const FlagList *list, Text value, Text place, StringList *words) {
  for (Text item; next_item(&value, &item);) {
    const BuildRow *const row = build_table_find(&list->file->build->tables.flags, item);
    if (row && string_is(row->scope, "ptxas")) {
      build_report_row(list->file, place, "build-flag", row);
      add_pattern(list, row->hip, item, place, words);
    }
  }
}

// False where the flag is right for hipcc as it stands.
static bool add_flag(FlagList *list, const Flag *flag, Text word, Text place, StringList *words) {
  const Build *const build = list->file->build;
  Text value = flag->value;
  const bool is_single =
      !memchr(value.data, ',', value.length) && !memchr(value.data, ' ', value.length);
  if (flag->role == FLAG_ARCH) {
    if (!list->has_arch) {
      flags_add_architectures(build, words);
    }
    list->has_arch = true;
  } else if (flag->role == FLAG_HOST) {
    add_host_flags(list, value, place, words);
  } else if (flag->role == FLAG_STANDARD) {
    const char *const raised = flags_raised_standard(list->file, value);
    add_pattern(list, raised ? raised : "-std={}", value, place, words);
    return raised || flag->length == 2;
  } else if (string_is(flag->row->role, "linker")) {
    if (text_is(word, "-Xlinker") && is_single) {
      return false;
    }
    Buffer out = {.arena = build->arena};
    for (Text item; next_item(&value, &item);) {
      buffer_format(&out, ",%s", without_escapes(build->arena, item));
    }
    add_pattern(list, out.length ? "-Wl{}" : "-Xlinker", buffer_text(&out), place, words);
  } else if (string_is(flag->row->role, "each")) {
    if (!text_starts_with(word, "--") && !memchr(value.data, ',', value.length)) {
      return false;
    }
    for (Text item; next_item(&value, &item);) {
      add_pattern(list, flag->row->hip, item, place, words);
    }
  } else if (string_is(flag->row->role, "assembler")) {
    add_assembler_flags(list, value, place, words);
  } else {
    add_pattern(list, flag->row->hip, value, place, words);
  }
  return true;
}

// nvcc reads -Ia,b as -Ia -Ib, and -DA=1,B as -DA=1 -DB. Quotes that reach it keep a comma.
static bool add_comma_list(const FlagList *list, Text word, StringList *words) {
  if (!list->is_nvcc || word.length < 3 || word.data[0] != '-' ||
      !is_one_of(word.data[1], "DUIlL") || !memchr(word.data, ',', word.length) ||
      text_contains(word, " ") || text_contains(word, "\"") || text_contains(word, "'")) {
    return false;
  }
  const char pattern[] = {'-', word.data[1], '{', '}', '\0'};
  Text rest = text_from(word, 2);
  for (Text item; next_item(&rest, &item);) {
    add_pattern(list, pattern, text_of(without_escapes(list->file->build->arena, item)), word,
                words);
  }
  return true;
}

// Whether one of hipcc's switches is the other with or without its "no-".
static bool is_opposite(const char *flag, const char *other) {
  const Text a = text_of(flag);
  const Text b = text_of(other);
  const size_t a_start = text_starts_with(a, "-fno-") ? strlen("-fno-") : strlen("-f");
  const size_t b_start = text_starts_with(b, "-fno-") ? strlen("-fno-") : strlen("-f");
  return a_start != b_start && a.length > a_start && b.length > b_start &&
         text_equal(text_from(a, a_start), text_from(b, b_start));
}

// With nvcc a flag such as --ftz=false wins over --use_fast_math wherever it stands. With hipcc
// the later one wins.
static void yield_to_earlier_flags(const FlagList *list, const Words *words, size_t at,
                                   StringList *made) {
  size_t kept = 0;
  array_each (const char *const, word, made) {
    bool is_overruled = false;
    for (size_t i = 0; i < at; i++) {
      const Flag earlier = flags_match(list->file->build, words, i, list->is_nvcc);
      is_overruled |= earlier.row && is_opposite(earlier.row->hip, *word);
    }
    made->items[kept] = *word;
    kept += !is_overruled;
  }
  made->count = kept;
}

const char *flags_definition(const Build *build, Text definition) {
  const BuildRow *const row = build_table_find(
      &build->tables.flags, text_of(string_format(build->arena, "-D%.*s", TEXT_ARGS(definition))));
  return row && text_starts_with(text_of(row->hip), "-D") ? row->hip + strlen("-D") : NULL;
}

// Quotes that keep the shell from $ORIGIN go on to do so.
static void keep_quotes(Arena *arena, Text value, StringList *words) {
  if (text_contains(value, "$$") && is_one_of(value.data[-1], "\"'")) {
    array_each (const char *, word, words) {
      *word = string_format(arena, "%c%s%c", value.data[-1], *word, value.data[-1]);
    }
  }
}

FlagResult flags_translate(FlagList *list, const Words *words, size_t at) {
  const Text word = words->items[at];
  const Flag flag = flags_match(list->file->build, words, at, list->is_nvcc);
  FlagResult result = {.length = flag.length};
  if (!flag.row) {
    result.changes =
        add_comma_list(list, word, &result.words) || add_word(list, word, word, &result.words);
    return result;
  }
  // A finding about two words stays on one line.
  const Text both = text_span(word, words->items[at + flag.length - 1]);
  const Text place = memchr(both.data, '\n', both.length) ? word : both;
  if (build_report_row(list->file, place, "build-flag", flag.row)) {
    result.changes = add_flag(list, &flag, text_unquoted(word), place, &result.words);
    result.length = result.changes ? result.length : 1;
    keep_quotes(list->file->build->arena, flag.value, &result.words);
    if (string_is(flag.row->role, "fast-math")) {
      yield_to_earlier_flags(list, words, at, &result.words);
    }
    // As in -g -G, and -c -dc.
    if (!*flag.row->value && at > 0 && result.words.count > 0 &&
        text_is(words->items[at - 1], result.words.items[result.words.count - 1])) {
      result.words.count--;
    }
  }
  return result;
}
