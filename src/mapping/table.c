// Collects rows and libraries, and spells a row's cells as the files do. parser.c reads the files.
#include "mapping/table.h"

const char *table_bare_name(const char *name) {
  const char *const colon = strrchr(name, ':');
  return colon ? colon + 1 : name;
}

MappingLibrary *table_library(MappingTable *table, Text name) {
  array_each (MappingLibrary *, known, &table->libraries) {
    if (text_is(name, (*known)->name)) {
      return *known;
    }
  }
  MappingLibrary *const library = arena_new(table->arena, MappingLibrary, 1);
  const char *const copy = text_copy(table->arena, name);
  *library = (MappingLibrary){
      .name = copy, .title = copy, .amd = "", .link = "", .packages = "", .barred_by = ""};
  array_push(table->arena, &table->libraries, library);
  return library;
}

static bool is_conditional(const MappingCondition *when) {
  return when->argument_counts || when->warp_32 || when->warp_native || when->roc || *when->uses;
}

void table_add(MappingTable *table, const MappingRow *row) {
  array_push(table->arena, &table->rows, *row);
  if (row->kind == KIND_PREFIX || row->kind == KIND_HEADER_PREFIX) {
    return;
  }
  MappingRow **const base =
      (MappingRow **)map_slot(table->arena, &table->bases, text_of(row->name));
  if (!*base) {
    *base = arena_new(table->arena, MappingRow, 1);
    **base = *row;
  } else if (row->layer == (*base)->layer && !is_conditional(&row->when) &&
             (is_conditional(&(*base)->when) || !row->rocm_removed)) {
    **base = *row;
  }
}

static bool is_spelled_in_code(const MappingRow *row) {
  return row->kind != KIND_HEADER && row->kind != KIND_HEADER_PREFIX && row->kind != KIND_PREFIX &&
         row->kind != KIND_MEMBER;
}

static void bar_roc_library(MappingTable *table, MappingLibrary *roc) {
  const MappingLibrary *cuda = NULL;
  Map covered = {0};
  array_each (MappingRow, row, &table->rows) {
    if (row->when.roc && row->layer == LAYER_DERIVED && string_is(row->library->name, roc->name)) {
      const MappingRow *const base = map_get(&table->bases, text_of(row->name));
      cuda = base->library;
      *map_slot(table->arena, &covered, text_of(row->name)) = row;
    }
  }
  Buffer names = {.arena = table->arena};
  buffer_add_string(&names, roc->barred_by);
  array_each (MappingRow, row, &table->rows) {
    if (row->library == cuda && row->layer == LAYER_DERIVED && is_spelled_in_code(row) &&
        !map_get(&covered, text_of(row->name))) {
      *map_slot(table->arena, &covered, text_of(row->name)) = row;
      buffer_format(&names, "%s%s", names.length ? " " : "", row->name);
    }
  }
  roc->barred_by = buffer_text(&names).data;
}

void table_bar_roc_libraries(MappingTable *table) {
  array_each (MappingLibrary *const, library, &table->libraries) {
    bar_roc_library(table, *library);
  }
}

const char *table_condition_cell(Arena *arena, const MappingCondition *when) {
  if (!is_conditional(when)) {
    return "-";
  }
  Buffer cell = {.arena = arena};
  for (unsigned count = 0; count <= MOST_ARGUMENTS; count++) {
    if (when->argument_counts >> count & 1) {
      buffer_format(&cell, "%s%u", cell.length ? "|" : ",args=", count);
    }
  }
  if (when->argument_counts >> ARGUMENTS_HIDDEN) {
    buffer_add_string(&cell, cell.length ? "|?" : ",args=?");
  }
  buffer_format(&cell, "%s%s%s%s", when->warp_32 ? ",warp=32" : "",
                when->warp_native ? ",warp=native" : "", when->roc ? ",roc" : "",
                *when->uses ? ",uses=" : "");
  for (const char *at = when->uses; *at; at++) {
    buffer_add_char(&cell, (char)(*at == ' ' ? '|' : *at));
  }
  return buffer_text(&cell).data + 1;
}

const char *table_version_cell(Arena *arena, Version version, bool or_earlier) {
  return version ? string_format(arena, "%s%u.%u", or_earlier ? "<=" : "", VERSION_ARGS(version))
                 : "-";
}

const char *table_rocm_cell(Arena *arena, const MappingRow *row) {
  if (!row->rocm_since && !row->rocm_removed) {
    return "-";
  }
  return string_format(
      arena, "%s..%s",
      row->rocm_since ? table_version_cell(arena, row->rocm_since, row->rocm_since_or_earlier) : "",
      row->rocm_removed ? table_version_cell(arena, row->rocm_removed, false) : "");
}
