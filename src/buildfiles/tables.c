// This reads the embedded tables, and keeps the rows that hold for the chosen ROCm under each of
// their spellings.
#include "buildfiles/tables.h"

#include "support/embedded.h"

#define COLUMN(field) {#field, offsetof(BuildRow, field)}

static const struct {
  const char *name;
  size_t offset;
} COLUMNS[] = {COLUMN(name),     COLUMN(value), COLUMN(scope),    COLUMN(role),
               COLUMN(hip),      COLUMN(roc),   COLUMN(package),  COLUMN(target),
               COLUMN(standard), COLUMN(rocm),  COLUMN(fidelity), COLUMN(note)};

typedef ARRAY(size_t) Offsets;

static const char **cell_at(BuildRow *row, size_t offset) {
  return (const char **)((char *)row + offset);
}

static const char *read_heading(Arena *arena, Text line, Offsets *offsets) {
  for (Text cell; text_split(&line, '\t', &cell);) {
    size_t column = 0;
    while (column < countof(COLUMNS) && !text_is(cell, COLUMNS[column].name)) {
      column++;
    }
    if (column == countof(COLUMNS)) {
      return string_format(arena, "unknown column '%.*s'", TEXT_ARGS(cell));
    }
    array_push(arena, offsets, COLUMNS[column].offset);
  }
  return NULL;
}

static BuildRow *read_row(Arena *arena, Text line, const Offsets *offsets) {
  BuildRow *const row = arena_new(arena, BuildRow, 1);
  for (size_t i = 0; i < countof(COLUMNS); i++) {
    *cell_at(row, COLUMNS[i].offset) = "";
  }
  size_t count = 0;
  for (Text cell; text_split(&line, '\t', &cell); count++) {
    if (count < offsets->count && !text_is(cell, "-")) {
      *cell_at(row, offsets->items[count]) = text_copy(arena, cell);
    }
  }
  return count == offsets->count ? row : NULL;
}

// "6.2.." is from that release on, and "..7.0" before that one.
static bool holds_for(const char *range, Version rocm) {
  const char *const dots = strstr(range, "..");
  if (!dots) {
    return true;
  }
  const Version before = version_parse(text_of(dots + 2));
  return rocm >= version_parse((Text){range, (size_t)(dots - range)}) && (!before || rocm < before);
}

static void add_row(Arena *arena, BuildTable *table, const BuildRow *row) {
  array_push(arena, &table->rows, row);
  Text names = text_of(row->name);
  for (Text name; text_split(&names, ' ', &name);) {
    void **const slot = map_slot(arena, &table->by_name, name);
    BuildRows *const rows = *slot ? *slot : arena_new(arena, BuildRows, 1);
    *slot = rows;
    array_push(arena, rows, row);
  }
}

const char *build_table_parse(Arena *arena, Text text, Version rocm, BuildTable *table) {
  Text line;
  if (!text_split(&text, '\n', &line) || !text_is(text_trim(line), "cu2hip-build\t1")) {
    return "not a build table of version 1";
  }
  Offsets offsets = {0};
  for (unsigned number = 2; text_split(&text, '\n', &line); number++) {
    line = text_trim(line);
    if (line.length == 0 || line.data[0] == '#') {
      continue;
    }
    if (offsets.count == 0) {
      const char *const error = read_heading(arena, line, &offsets);
      if (error) {
        return error;
      }
      continue;
    }
    const BuildRow *const row = read_row(arena, line, &offsets);
    if (!row) {
      return string_format(arena, "line %u does not have %zu cells", number, offsets.count);
    }
    if (holds_for(row->rocm, rocm)) {
      add_row(arena, table, row);
    }
  }
  return NULL;
}

const char *build_tables_load(Arena *arena, Version rocm, BuildTables *tables) {
  const struct {
    const char *name;
    BuildTable *table;
  } all[] = {{"flags", &tables->flags}, {"libraries", &tables->libraries},
             {"needs", &tables->needs}, {"cmake", &tables->cmake},
             {"tools", &tables->tools}, {"bundled", &tables->bundled}};
  for (size_t i = 0; i < countof(all); i++) {
    const EmbeddedFile *const file =
        embedded_find("../mappings/build", text_of(all[i].name), ".tsv");
    const char *const error =
        file ? build_table_parse(arena, file->content, rocm, all[i].table) : "not built in";
    if (error) {
      return string_format(arena, "mappings/build/%s.tsv: %s", all[i].name, error);
    }
  }
  return NULL;
}

const BuildRows *build_table_rows(const BuildTable *table, Text name) {
  return name.length ? map_get(&table->by_name, name) : NULL;
}

const BuildRow *build_table_find(const BuildTable *table, Text name) {
  const BuildRows *const rows = build_table_rows(table, name);
  return rows ? rows->items[0] : NULL;
}
