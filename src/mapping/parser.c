// Reads mapping tables. Users edit these in spreadsheets and on Windows, so line ends, byte-order
// marks, padding and blank cells at the end of a line make no difference.
#include "mapping/table.h"

#include "support/encoding.h"
#include "support/file.h"

#include <ctype.h>
#include <strings.h>

enum { LARGEST_FILE = 64 << 20 };

typedef enum {
  COLUMN_NAME,
  COLUMN_KIND,
  COLUMN_WHEN,
  COLUMN_SINCE,
  COLUMN_DEPRECATED,
  COLUMN_REMOVED,
  COLUMN_HIP,
  COLUMN_ROCM,
  COLUMN_FIDELITY,
  COLUMN_HEADER,
  COLUMN_RULE,
  COLUMN_NOTE,
  COLUMN_COUNT,
} Column;

static const char *const COLUMN_NAMES[] = {"name",    "kind", "when",    "since",    "deprecated",
                                           "removed", "hip",  "rocm",    "fidelity", "header",
                                           "rule",    "note", "#remarks"};
static const char *const KIND_NAMES[] = {
    "function",  "device", "type",   "constant",      "macro",  "variable", "keyword",
    "namespace", "member", "header", "header-prefix", "prefix", "guard",    "implicit"};
static const char *const FIDELITY_NAMES[] = {"same", "adapter", "differs", "none"};

typedef struct {
  MappingTable *table;
  StringList *errors;
  const char *path;
  size_t line;
  uint8_t layer;
  const MappingLibrary *library;
  ARRAY(size_t) columns; // each a Column, or COLUMN_COUNT for remarks
  Map first_lines;       // by what a row is for, the line that has it
} Parser;

const char *mapping_kind_name(MappingKind kind) {
  return KIND_NAMES[kind];
}

const char *mapping_fidelity_name(Fidelity fidelity) {
  return FIDELITY_NAMES[fidelity];
}

// `count` where the word is none of them, in any case.
static size_t position_of(Text word, const char *const *words, size_t count) {
  size_t position = 0;
  while (position < count && (word.length != strlen(words[position]) ||
                              strncasecmp(word.data, words[position], word.length) != 0)) {
    position++;
  }
  return position;
}

bool table_parse_kind(Text text, MappingKind *kind) {
  const size_t position = position_of(text, KIND_NAMES, countof(KIND_NAMES));
  *kind = position < countof(KIND_NAMES) ? (MappingKind)position : KIND_FUNCTION;
  return position < countof(KIND_NAMES);
}

bool table_parse_fidelity(Text text, Fidelity *fidelity) {
  const size_t position = position_of(text, FIDELITY_NAMES, countof(FIDELITY_NAMES));
  *fidelity = position < countof(FIDELITY_NAMES) ? (Fidelity)position : FIDELITY_NONE;
  return position < countof(FIDELITY_NAMES);
}

// Always false, so that a check can end with `return fail(...)`.
__attribute__((format(printf, 2, 3))) static bool fail(Parser *parser, const char *format, ...) {
  Arena *const arena = parser->table->arena;
  va_list arguments;
  va_start(arguments, format);
  const char *const cause = string_vformat(arena, format, arguments);
  va_end(arguments);
  array_push(arena, parser->errors,
             string_format(arena, "%s:%zu: %s", parser->path, parser->line, cause));
  return false;
}

static bool fail_choice(Parser *parser, const char *what, Text found, const char *const *words,
                        size_t count) {
  Buffer choices = {.arena = parser->table->arena};
  for (size_t i = 0; i < count; i++) {
    buffer_format(&choices, "%s%s", i ? ", " : "", words[i]);
  }
  return fail(parser, "unknown %s '%.*s': expected one of %s", what, TEXT_ARGS(found),
              buffer_text(&choices).data);
}

// Takes the next cell off a line. One that is missing, blank or "-" is empty.
static Text next_cell(Parser *parser, Text *rest) {
  Text cell = text_of("");
  text_split(rest, '\t', &cell);
  cell = text_trim(cell);
  // A spreadsheet quotes a cell that holds a comma or a quote, and doubles the quotes in it.
  if (cell.length >= 2 && cell.data[0] == '"' && cell.data[cell.length - 1] == '"') {
    Buffer plain = {.arena = parser->table->arena};
    for (size_t i = 1; i + 1 < cell.length; i += cell.data[i] == '"' ? 2 : 1) {
      if (cell.data[i] == '"' && cell.data[i + 1] != '"') {
        return cell;
      }
      buffer_add_char(&plain, cell.data[i]);
    }
    cell = buffer_text(&plain);
  }
  return text_is(cell, "-") ? text_of("") : cell;
}

static const char *keep(const Parser *parser, Text cell) {
  return cell.length ? text_copy(parser->table->arena, cell) : "";
}

static bool take_prefix(Text *text, const char *prefix) {
  if (!text_starts_with(*text, prefix)) {
    return false;
  }
  *text = text_slice(*text, strlen(prefix), text->length);
  return true;
}

static bool parse_argument_counts(Parser *parser, Text counts, MappingCondition *when) {
  for (Text count; text_split(&counts, '|', &count);) {
    if (text_is(count, "?")) {
      when->argument_counts |= 1U << ARGUMENTS_HIDDEN;
      continue;
    }
    char *end = NULL;
    const unsigned long number = strtoul(keep(parser, count), &end, 10);
    if (!count.length || !isdigit((unsigned char)count.data[0]) || *end ||
        number > MOST_ARGUMENTS) {
      return fail(parser, "'%.*s' is not a number of arguments from 0 to %d", TEXT_ARGS(count),
                  MOST_ARGUMENTS);
    }
    when->argument_counts |= 1U << number;
  }
  return true;
}

static bool parse_condition(Parser *parser, Text cell, MappingCondition *when) {
  static const char *const FORMS[] = {"args=N", "warp=32", "warp=native", "roc", "uses=NAME"};
  for (Text part; text_split(&cell, ',', &part);) {
    part = text_trim(part);
    Text value = part;
    if (text_is(part, "roc")) {
      when->roc = true;
    } else if (text_is(part, "warp=32")) {
      when->warp_32 = true;
    } else if (text_is(part, "warp=native")) {
      when->warp_native = true;
    } else if (take_prefix(&value, "args=") && value.length) {
      if (!parse_argument_counts(parser, value, when)) {
        return false;
      }
    } else if (take_prefix(&value, "uses=") && value.length) {
      char *const names = text_copy(parser->table->arena, value);
      for (char *bar = names; (bar = strchr(bar, '|'));) {
        *bar = ' ';
      }
      when->uses = names;
    } else {
      return fail_choice(parser, "condition", part, FORMS, countof(FORMS));
    }
  }
  return !(when->warp_32 && when->warp_native) ||
         fail(parser, "warp=32 and warp=native never hold together");
}

// An empty cell leaves the version as it is.
static bool parse_version(Parser *parser, Text cell, Version *version, bool *or_earlier) {
  if (!cell.length) {
    return true;
  }
  Text number = cell;
  if (or_earlier) {
    *or_earlier = take_prefix(&number, "<=");
  }
  *version = version_parse(number);
  return *version || fail(parser, "'%.*s' is not a version such as 12.4", TEXT_ARGS(cell));
}

static bool parse_rocm(Parser *parser, Text cell, MappingRow *row) {
  if (!cell.length) {
    return true;
  }
  const char *const dots = memmem(cell.data, cell.length, "..", 2);
  if (!dots) {
    return fail(parser, "'%.*s' is not a range of ROCm releases such as 6.2.., ..7.0 or 6.2..7.0",
                TEXT_ARGS(cell));
  }
  const size_t middle = (size_t)(dots - cell.data);
  return parse_version(parser, text_slice(cell, 0, middle), &row->rocm_since,
                       &row->rocm_since_or_earlier) &&
         parse_version(parser, text_slice(cell, middle + 2, cell.length), &row->rocm_removed,
                       NULL) &&
         (!row->rocm_removed || row->rocm_since < row->rocm_removed ||
          fail(parser, "the range '%.*s' holds no release", TEXT_ARGS(cell)));
}

static bool is_header(MappingKind kind) {
  return kind == KIND_HEADER || kind == KIND_HEADER_PREFIX;
}

static bool check_name(Parser *parser, const MappingRow *row) {
  for (const char *at = row->name; *at; at++) {
    const unsigned char byte = (unsigned char)*at;
    const bool fits = is_header(row->kind) ? !strchr("<>\"", byte)
                                           : isalnum(byte) || byte >= 0x80 || strchr("_:$", byte);
    if (!fits) {
      return fail(parser, "the name '%s' has a '%c' in it%s", row->name, byte,
                  byte == ' ' ? ": cells are separated by tabs" : "");
    }
  }
  if (row->kind == KIND_MEMBER && !strstr(row->name, "::")) {
    return fail(parser, "a member goes by its struct's name too, as in cudaDeviceProp::%s",
                row->name);
  }
  return (row->kind != KIND_PREFIX && row->kind != KIND_HEADER_PREFIX) || row->name[1] ||
         fail(parser, "a prefix has at least two characters");
}

// What a row leaves unsaid comes from the row of that name in the layers below.
static void inherit(MappingRow *row, const MappingRow *base, bool says_kind) {
  row->kind = says_kind ? row->kind : base->kind;
  row->cuda_since = base->cuda_since;
  row->cuda_since_or_earlier = base->cuda_since_or_earlier;
  row->cuda_deprecated = base->cuda_deprecated;
  row->cuda_deprecated_or_earlier = base->cuda_deprecated_or_earlier;
  row->cuda_removed = base->cuda_removed;
  row->cuda_removed_or_earlier = base->cuda_removed_or_earlier;
  if (!*row->library->amd) {
    row->library = base->library;
  }
  if (!*row->header && row->fidelity != FIDELITY_NONE) {
    row->header = base->header;
  }
}

// Code with a hole in place of one of these would not compile.
static bool needs_replacement(const MappingRow *row) {
  return row->fidelity != FIDELITY_NONE && !is_header(row->kind) && row->kind != KIND_KEYWORD &&
         row->kind != KIND_MACRO && row->kind != KIND_PREFIX && row->kind != KIND_GUARD &&
         row->kind != KIND_IMPLICIT;
}

static bool check_first(Parser *parser, const MappingRow *row) {
  Arena *const arena = parser->table->arena;
  const char *const key =
      string_format(arena, "%s\t%d\t%s\t%s\t%u\t%u", row->name,
                    row->kind == KIND_PREFIX || row->kind == KIND_HEADER_PREFIX,
                    table_condition_cell(arena, &row->when), table_rocm_cell(arena, row),
                    row->cuda_since, row->cuda_removed);
  size_t **const first = (size_t **)map_slot(arena, &parser->first_lines, text_of(key));
  if (*first) {
    return fail(parser, "line %zu already maps %s under the same conditions", **first, row->name);
  }
  *first = arena_new(arena, size_t, 1);
  **first = parser->line;
  return true;
}

static bool parse_cells(Parser *parser, const Text cells[COLUMN_COUNT], MappingRow *row) {
  const Text kind = cells[COLUMN_KIND];
  const Text fidelity = cells[COLUMN_FIDELITY];
  if (!*row->name) {
    return fail(parser, "the row has no name");
  }
  if (kind.length && !table_parse_kind(kind, &row->kind)) {
    return fail_choice(parser, "kind", kind, KIND_NAMES, countof(KIND_NAMES));
  }
  if (fidelity.length && !table_parse_fidelity(fidelity, &row->fidelity)) {
    return fail_choice(parser, "fidelity", fidelity, FIDELITY_NAMES, countof(FIDELITY_NAMES));
  }
  const MappingRow *base = map_get(&parser->table->bases, text_of(row->name));
  if (base && (base->layer >= row->layer || row->kind == KIND_PREFIX)) {
    base = NULL;
  }
  if (base) {
    inherit(row, base, kind.length > 0);
  }
  if (!*row->hip && needs_replacement(row)) {
    const char *const own = row->kind == KIND_MEMBER ? table_bare_name(row->name) : row->name;
    row->hip = base && *base->hip ? base->hip : own;
  } else if (!*row->hip && base && row->kind == KIND_MACRO && row->fidelity != FIDELITY_NONE) {
    row->hip = base->hip;
  }
  return check_name(parser, row) && parse_condition(parser, cells[COLUMN_WHEN], &row->when) &&
         parse_version(parser, cells[COLUMN_SINCE], &row->cuda_since,
                       &row->cuda_since_or_earlier) &&
         parse_version(parser, cells[COLUMN_DEPRECATED], &row->cuda_deprecated,
                       &row->cuda_deprecated_or_earlier) &&
         parse_version(parser, cells[COLUMN_REMOVED], &row->cuda_removed,
                       &row->cuda_removed_or_earlier) &&
         parse_rocm(parser, cells[COLUMN_ROCM], row) &&
         (row->fidelity != FIDELITY_DIFFERS || *row->note ||
          fail(parser, "a row that differs needs a note that says how")) &&
         check_first(parser, row);
}

static void parse_row(Parser *parser, Text line) {
  Text cells[COLUMN_COUNT + 1] = {0};
  for (size_t i = 0; i < parser->columns.count; i++) {
    cells[parser->columns.items[i]] = next_cell(parser, &line);
  }
  while (line.length) {
    if (next_cell(parser, &line).length) {
      fail(parser, "the row has more cells than the table's %zu columns", parser->columns.count);
      return;
    }
  }
  MappingRow row = {
      .name = keep(parser, cells[COLUMN_NAME]),
      .hip = keep(parser, cells[COLUMN_HIP]),
      .header = keep(parser, cells[COLUMN_HEADER]),
      .note = keep(parser, cells[COLUMN_NOTE]),
      .rule = keep(parser, cells[COLUMN_RULE]),
      .library = parser->library,
      .when.uses = "",
      .layer = parser->layer,
  };
  if (parse_cells(parser, cells, &row)) {
    table_add(parser->table, &row);
  }
}

static bool parse_format_line(Parser *parser, Text line) {
  if (!text_is(next_cell(parser, &line), "cu2hip-mappings")) {
    return fail(parser, "a mapping table starts with 'cu2hip-mappings', a tab and '%d'",
                TABLE_FORMAT_VERSION);
  }
  const char *const cell = keep(parser, next_cell(parser, &line));
  char *end = NULL;
  const long version = strtol(cell, &end, 10);
  if (*end || version < 1) {
    return fail(parser, "'%s' is not a format version: write %d", cell, TABLE_FORMAT_VERSION);
  }
  return version <= TABLE_FORMAT_VERSION ||
         fail(parser, "the table has format %s, and this cu2hip reads up to %d: upgrade it", cell,
              TABLE_FORMAT_VERSION);
}

static bool parse_library_line(Parser *parser, Text rest) {
  const Text name = next_cell(parser, &rest);
  if (!name.length) {
    return fail(parser, "'library' needs a name after it");
  }
  MappingLibrary *const library = table_library(parser->table, name);
  const char **const details[] = {&library->title, &library->amd, &library->link,
                                  &library->packages, &library->barred_by};
  for (size_t i = 0; i < countof(details); i++) {
    const Text cell = next_cell(parser, &rest);
    *details[i] = cell.length ? keep(parser, cell) : *details[i];
  }
  parser->library = library;
  return true;
}

static bool parse_column_line(Parser *parser, Text line) {
  bool named[COLUMN_COUNT + 1] = {0};
  for (line = text_trim(line); line.length;) {
    const Text cell = next_cell(parser, &line);
    const size_t column = position_of(cell, COLUMN_NAMES, COLUMN_COUNT);
    // A misspelt column must not pass for remarks, so those have a heading that starts with #.
    if (column == COLUMN_COUNT && !text_starts_with(cell, "#")) {
      return fail_choice(parser, "column", cell, COLUMN_NAMES, COLUMN_COUNT + 1);
    }
    if (column < COLUMN_COUNT && named[column]) {
      return fail(parser, "the column '%s' is named twice", COLUMN_NAMES[column]);
    }
    named[column] = true;
    array_push(parser->table->arena, &parser->columns, column);
  }
  return named[COLUMN_NAME] || fail(parser, "the table needs a 'name' column");
}

// Ends at LF, CRLF or a lone CR.
static Text next_line(Text *rest) {
  size_t end = 0;
  while (end < rest->length && rest->data[end] != '\n' && rest->data[end] != '\r') {
    end++;
  }
  const Text line = text_slice(*rest, 0, end);
  *rest = text_slice(*rest, end, rest->length);
  take_prefix(rest, "\r");
  take_prefix(rest, "\n");
  return line;
}

void table_parse(MappingTable *table, const char *path, Text content, uint8_t layer,
                 StringList *errors) {
  Parser parser = {.table = table, .errors = errors, .path = path, .layer = layer};
  bool has_format = false;
  bool readable = true;
  for (Text rest = encoding_plain(table->arena, content); rest.length && readable;) {
    const Text line = next_line(&rest);
    Text after_first = line;
    const Text first = next_cell(&parser, &after_first);
    parser.line++;
    if (memchr(line.data, '\0', line.length)) {
      readable = fail(&parser, "the line has a NUL byte: this is not a text file");
    } else if (!text_trim(line).length || text_starts_with(first, "#")) {
      continue;
    } else if (!has_format) {
      has_format = readable = parse_format_line(&parser, line);
      parser.library = table_library(table, text_of("user"));
    } else if (text_is(first, "library")) {
      parse_library_line(&parser, after_first);
    } else if (!parser.columns.count) {
      readable = parse_column_line(&parser, line);
    } else {
      parse_row(&parser, line);
    }
  }
  if (readable && !has_format) {
    parser.line = 1;
    parse_format_line(&parser, text_of(""));
  }
}

void table_read(MappingTable *table, const char *path, uint8_t layer, StringList *errors) {
  Text content = {0};
  const int error = file_read(table->arena, path, LARGEST_FILE, &content);
  if (error) {
    array_push(table->arena, errors, string_format(table->arena, "%s: %s", path, strerror(error)));
  } else {
    table_parse(table, path, content, layer, errors);
  }
}
