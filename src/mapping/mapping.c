// Finds a name's rows, and chooses the one that fits a use.
#include "mapping/mapping.h"

#include "mapping/index.h"

static void copy_builtin_rows(MappingTable *table) {
  for (size_t i = 0; i < BUILTIN_MAPPINGS.library_count; i++) {
    const MappingLibrary *const library = &BUILTIN_MAPPINGS.libraries[i];
    *table_library(table, text_of(library->name)) = *library;
  }
  const size_t count = mapping_entry_count(&BUILTIN_MAPPINGS);
  for (size_t i = 0; i < count; i++) {
    const MappingEntry *const entry = mapping_entry_at(&BUILTIN_MAPPINGS, i);
    for (size_t j = 0; j < entry->row_count; j++) {
      MappingRow row = entry->rows[j];
      row.library = table_library(table, text_of(row.library->name));
      table_add(table, &row);
    }
  }
}

const Mappings *mapping_open(Arena *arena, const StringList *files, StringList *errors) {
  if (!files || files->count == 0) {
    return &BUILTIN_MAPPINGS;
  }
  MappingTable table = {.arena = arena};
  copy_builtin_rows(&table);
  const size_t earlier_errors = errors->count;
  uint8_t layer = LAYER_USER;
  array_each (const char *const, path, files) {
    table_read(&table, *path, layer, errors);
    layer = (uint8_t)(layer + (layer < UINT8_MAX));
  }
  return errors->count == earlier_errors ? index_build(&table) : NULL;
}

static inline const MappingEntry *find_whole(const Mappings *mappings, KeySpace space, Text key) {
  return key.length && mappings->shapes[index_shape(space, key)] & index_length_bit(key.length)
             ? index_find(mappings, space, key)
             : NULL;
}

static inline const MappingEntry *find_longest_start(const Mappings *mappings, KeySpace space,
                                                     Text key) {
  const uint64_t no_longer = index_length_bit(key.length) * 2 - 1;
  const uint64_t lengths = key.length ? mappings->shapes[index_shape(space, key)] & no_longer : 0;
  const MappingEntry *found = NULL;
  for (size_t length = key.length; lengths && length > 1 && !found; length--) {
    if (lengths & index_length_bit(length)) {
      found = index_find(mappings, space, text_slice(key, 0, length));
    }
  }
  return found;
}

const MappingEntry *mapping_find(const Mappings *mappings, Text name) {
  return find_whole(mappings, SPACE_NAME, name);
}

const MappingEntry *mapping_find_header(const Mappings *mappings, Text path) {
  const MappingEntry *const own = find_whole(mappings, SPACE_HEADER, path);
  return own ? own : find_longest_start(mappings, SPACE_HEADER_PREFIX, path);
}

const MappingEntry *mapping_find_prefix(const Mappings *mappings, Text name) {
  return find_longest_start(mappings, SPACE_PREFIX, name);
}

const MappingEntry *mapping_find_member(const Mappings *mappings, Text member) {
  return find_whole(mappings, SPACE_BARE_MEMBER, member);
}

size_t mapping_entry_count(const Mappings *mappings) {
  size_t count = mappings->entry_count;
  while (count > 0 &&
         mappings->packed_entries[(count - 1) * ENTRY_WORDS + ENTRY_SPACE] == SPACE_BARE_MEMBER) {
    count--;
  }
  return count;
}

const MappingEntry *mapping_entry_at(const Mappings *mappings, size_t position) {
  return index_entry_at(mappings, position);
}

static bool uses_any(const MappingQuery *query, const char *names) {
  Text rest = text_of(names);
  for (Text name; query->uses && text_split(&rest, ' ', &name);) {
    if (query->uses(query->context, name)) {
      return true;
    }
  }
  return false;
}

static bool condition_holds(const MappingRow *row, const MappingQuery *query) {
  const MappingCondition *const when = &row->when;
  const int count = query->argument_count;
  return (!when->argument_counts ||
          (count >= 0 && count < 32 && when->argument_counts >> count & 1)) &&
         !(when->warp_32 && query->warp_native) && !(when->warp_native && !query->warp_native) &&
         (!when->roc || (query->roc && !uses_any(query, row->library->barred_by))) &&
         (!*when->uses || uses_any(query, when->uses));
}

static bool is_in_cuda(const MappingRow *row, Version cuda) {
  return !cuda || ((cuda >= row->cuda_since || row->cuda_since_or_earlier) &&
                   (!row->cuda_removed || cuda < row->cuda_removed));
}

bool mapping_is_unproven(const MappingRow *row, Version rocm) {
  return rocm < row->rocm_since && row->rocm_since_or_earlier &&
         VERSION_MAJOR(rocm) == VERSION_MAJOR(row->rocm_since);
}

// 0 where the row is for that release, or may be.
static int rocm_distance(const MappingRow *row, Version rocm) {
  if (rocm < row->rocm_since && !mapping_is_unproven(row, rocm)) {
    return row->rocm_since - rocm;
  }
  return row->rocm_removed && rocm >= row->rocm_removed ? rocm - row->rocm_removed + 1 : 0;
}

static int precedence(const MappingRow *row) {
  const MappingCondition *const when = &row->when;
  const int conditions = (when->argument_counts != 0) + when->warp_32 + when->warp_native +
                         when->roc + (*when->uses != '\0');
  // The adapters are written for the hip libraries, so a roc library's rows go over them.
  const int height =
      row->layer == LAYER_DERIVED && when->roc ? 2 * LAYER_ADAPTERS + 1 : 2 * row->layer;
  return height * 16 + conditions * 2 + (row->rocm_since || row->rocm_removed);
}

Version mapping_rocm_release(Version version) {
  const bool is_of_hip = version >= VERSION(7, 15) && VERSION_MAJOR(version) == 7;
  return is_of_hip ? VERSION(10, VERSION_MINOR(version) - 15) : version;
}

MappingChoice mapping_choose(const MappingEntry *entry, const MappingQuery *query) {
  const MappingRow *best = NULL;
  int best_distance = 0;
  for (size_t i = 0; entry && i < entry->row_count; i++) {
    const MappingRow *const row = &entry->rows[i];
    if (!is_in_cuda(row, query->cuda) || !condition_holds(row, query)) {
      continue;
    }
    const int distance = rocm_distance(row, mapping_rocm_release(query->rocm));
    if (!best || distance < best_distance ||
        (distance == best_distance && precedence(row) >= precedence(best))) {
      best = row;
      best_distance = distance;
    }
  }
  const bool available = best && best_distance == 0 && best->fidelity != FIDELITY_NONE;
  return (MappingChoice){best, available};
}
