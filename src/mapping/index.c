// Packs a table into a hash index, and unpacks the entries that lookups find.
#include "mapping/index.h"

#include <pthread.h>

enum { TRAIT_FIDELITY_SHIFT = 4, TRAIT_FLAGS_SHIFT = 6, TRAIT_LAYER_SHIFT = 16 };

// The row's booleans, in the order of their bits.
#define ROW_FLAGS(row)                                                                             \
  {&(row)->when.warp_32,                                                                           \
   &(row)->when.warp_native,                                                                       \
   &(row)->when.roc,                                                                               \
   &(row)->cuda_since_or_earlier,                                                                  \
   &(row)->cuda_deprecated_or_earlier,                                                             \
   &(row)->cuda_removed_or_earlier,                                                                \
   &(row)->rocm_since_or_earlier}

typedef struct {
  KeySpace space;
  const char *key;
  const MappingRow *row;
} KeyedRow;

typedef struct {
  const MappingTable *table;
  Buffer strings;
  Map offsets;
} Packer;

static KeySpace space_of(MappingKind kind) {
  switch (kind) {
  case KIND_HEADER:
    return SPACE_HEADER;
  case KIND_HEADER_PREFIX:
    return SPACE_HEADER_PREFIX;
  case KIND_PREFIX:
    return SPACE_PREFIX;
  default:
    return SPACE_NAME;
  }
}

static int compare_keys(const KeyedRow *a, const KeyedRow *b) {
  return a->space != b->space ? three_way(a->space, b->space) : strcmp(a->key, b->key);
}

static int compare_keyed_rows(const void *left, const void *right) {
  const KeyedRow *const a = left;
  const KeyedRow *const b = right;
  const int order = compare_keys(a, b);
  return order ? order : three_way(a->row, b->row);
}

static uint32_t pack_string(Packer *packer, const char *string) {
  Arena *const arena = packer->table->arena;
  uint32_t **const offset = (uint32_t **)map_slot(arena, &packer->offsets, text_of(string));
  if (!*offset) {
    *offset = arena_new(arena, uint32_t, 1);
    **offset = (uint32_t)packer->strings.length;
    buffer_add(&packer->strings, (Text){string, strlen(string) + 1});
  }
  return **offset;
}

static void pack_row(Packer *packer, const MappingRow *row, uint32_t *words) {
  words[ROW_NAME] = pack_string(packer, row->name);
  words[ROW_HIP] = pack_string(packer, row->hip);
  words[ROW_HEADER] = pack_string(packer, row->header);
  words[ROW_NOTE] = pack_string(packer, row->note);
  words[ROW_RULE] = pack_string(packer, row->rule);
  words[ROW_USES] = pack_string(packer, row->when.uses);
  words[ROW_ARGUMENT_COUNTS] = row->when.argument_counts;
  while (packer->table->libraries.items[words[ROW_LIBRARY]] != row->library) {
    words[ROW_LIBRARY]++;
  }
  words[ROW_TRAITS] = (uint32_t)row->kind | (uint32_t)row->fidelity << TRAIT_FIDELITY_SHIFT |
                      (uint32_t)row->layer << TRAIT_LAYER_SHIFT;
  const bool *const flags[] = ROW_FLAGS(row);
  for (size_t i = 0; i < countof(flags); i++) {
    words[ROW_TRAITS] |= (uint32_t)*flags[i] << (TRAIT_FLAGS_SHIFT + i);
  }
  words[ROW_CUDA_SPAN] = row->cuda_since | (uint32_t)row->cuda_removed << 16;
  words[ROW_CUDA_DEPRECATED] = row->cuda_deprecated;
  words[ROW_ROCM_SPAN] = row->rocm_since | (uint32_t)row->rocm_removed << 16;
}

static void unpack_row(const Mappings *mappings, const uint32_t *words, MappingRow *row) {
  const uint32_t traits = words[ROW_TRAITS];
  *row = (MappingRow){
      .name = mappings->strings + words[ROW_NAME],
      .hip = mappings->strings + words[ROW_HIP],
      .header = mappings->strings + words[ROW_HEADER],
      .note = mappings->strings + words[ROW_NOTE],
      .rule = mappings->strings + words[ROW_RULE],
      .library = &mappings->libraries[words[ROW_LIBRARY]],
      .when.argument_counts = words[ROW_ARGUMENT_COUNTS],
      .when.uses = mappings->strings + words[ROW_USES],
      .kind = (MappingKind)(traits & ((1U << TRAIT_FIDELITY_SHIFT) - 1)),
      .fidelity = (Fidelity)((traits & ((1U << TRAIT_FLAGS_SHIFT) - 1)) >> TRAIT_FIDELITY_SHIFT),
      .cuda_since = (Version)words[ROW_CUDA_SPAN],
      .cuda_deprecated = (Version)words[ROW_CUDA_DEPRECATED],
      .cuda_removed = (Version)(words[ROW_CUDA_SPAN] >> 16),
      .rocm_since = (Version)words[ROW_ROCM_SPAN],
      .rocm_removed = (Version)(words[ROW_ROCM_SPAN] >> 16),
      .layer = (uint8_t)(traits >> TRAIT_LAYER_SHIFT),
  };
  bool *const flags[] = ROW_FLAGS(row);
  for (size_t i = 0; i < countof(flags); i++) {
    *flags[i] = traits >> (TRAIT_FLAGS_SHIFT + i) & 1;
  }
}

static size_t first_slot(const Mappings *mappings, KeySpace space, Text key) {
  return (text_hash(key) + space) & (mappings->slot_count - 1);
}

static Text key_of(const Mappings *mappings, const uint32_t *entry) {
  return (Text){mappings->strings + entry[ENTRY_KEY], entry[ENTRY_KEY_LENGTH]};
}

static void add_slots(Arena *arena, Mappings *mappings) {
  mappings->slot_count = 2;
  while (mappings->slot_count < 2 * mappings->entry_count) {
    mappings->slot_count *= 2;
  }
  uint32_t *const slots = arena_new(arena, uint32_t, mappings->slot_count);
  uint64_t *const shapes = arena_new(arena, uint64_t, (size_t)SPACE_COUNT *SHAPE_COUNT);
  for (size_t i = 0; i < mappings->entry_count; i++) {
    const uint32_t *const entry = &mappings->packed_entries[i * ENTRY_WORDS];
    const KeySpace space = (KeySpace)entry[ENTRY_SPACE];
    const Text key = key_of(mappings, entry);
    if (!key.length) {
      continue;
    }
    size_t slot = first_slot(mappings, space, key);
    while (slots[slot]) {
      slot = (slot + 1) & (mappings->slot_count - 1);
    }
    slots[slot] = (uint32_t)i + 1;
    shapes[index_shape(space, key)] |= index_length_bit(key.length);
  }
  mappings->slots = slots;
  mappings->shapes = shapes;
}

const Mappings *index_build(const MappingTable *table) {
  Arena *const arena = table->arena;
  ARRAY(KeyedRow) keyed = {0};
  array_each (const MappingRow, row, &table->rows) {
    array_push(arena, &keyed, (KeyedRow){space_of(row->kind), row->name, row});
    if (row->kind == KIND_MEMBER) {
      array_push(arena, &keyed, (KeyedRow){SPACE_BARE_MEMBER, table_bare_name(row->name), row});
    }
  }
  array_sort(&keyed, compare_keyed_rows);

  Packer packer = {.table = table, .strings.arena = arena};
  pack_string(&packer, "");
  uint32_t *const rows = arena_new(arena, uint32_t, keyed.count *ROW_WORDS);
  uint32_t *const entries = arena_new(arena, uint32_t, keyed.count *ENTRY_WORDS);
  size_t entry_count = 0;
  for (size_t i = 0; i < keyed.count; i++) {
    const KeyedRow *const item = &keyed.items[i];
    if (i == 0 || compare_keys(item - 1, item) != 0) {
      uint32_t *const entry = &entries[entry_count++ * ENTRY_WORDS];
      entry[ENTRY_KEY] = pack_string(&packer, item->key);
      entry[ENTRY_KEY_LENGTH] = (uint32_t)strlen(item->key);
      entry[ENTRY_SPACE] = item->space;
      entry[ENTRY_FIRST_ROW] = (uint32_t)i;
    }
    entries[(entry_count - 1) * ENTRY_WORDS + ENTRY_ROW_COUNT]++;
    pack_row(&packer, item->row, &rows[i * ROW_WORDS]);
  }

  MappingLibrary *const libraries = arena_new(arena, MappingLibrary, table->libraries.count);
  for (size_t i = 0; i < table->libraries.count; i++) {
    libraries[i] = *table->libraries.items[i];
  }
  const Text strings = buffer_text(&packer.strings);
  Mappings *const mappings = arena_new(arena, Mappings, 1);
  *mappings = (Mappings){
      .strings = strings.data,
      .strings_size = strings.length,
      .libraries = libraries,
      .library_count = table->libraries.count,
      .packed_rows = rows,
      .row_count = keyed.count,
      .packed_entries = entries,
      .entry_count = entry_count,
      .rows = arena_new(arena, MappingRow, keyed.count),
      .entries = arena_new(arena, MappingEntry, entry_count),
      .unpacked = arena_new(arena, atomic_bool, entry_count),
  };
  add_slots(arena, mappings);
  return mappings;
}

static pthread_mutex_t unpacking = PTHREAD_MUTEX_INITIALIZER;

static void lock_unpacking(void) {
  pthread_mutex_lock(&unpacking);
}

static void unlock_unpacking(void) {
  pthread_mutex_unlock(&unpacking);
}

// Parser workers are forked while other threads look names up, and must not inherit a held lock.
__attribute__((constructor)) static void guard_forks(void) {
  pthread_atfork(lock_unpacking, unlock_unpacking, unlock_unpacking);
}

const MappingEntry *index_entry_at(const Mappings *mappings, size_t position) {
  if (!atomic_load_explicit(&mappings->unpacked[position], memory_order_acquire)) {
    lock_unpacking();
    if (!mappings->unpacked[position]) {
      const uint32_t *const entry = &mappings->packed_entries[position * ENTRY_WORDS];
      const size_t first = entry[ENTRY_FIRST_ROW];
      for (size_t i = first; i < first + entry[ENTRY_ROW_COUNT]; i++) {
        unpack_row(mappings, &mappings->packed_rows[i * ROW_WORDS], &mappings->rows[i]);
      }
      mappings->entries[position] =
          (MappingEntry){key_of(mappings, entry), &mappings->rows[first], entry[ENTRY_ROW_COUNT]};
      mappings->unpacked[position] = true;
    }
    unlock_unpacking();
  }
  return &mappings->entries[position];
}

const MappingEntry *index_find(const Mappings *mappings, KeySpace space, Text key) {
  for (size_t slot = first_slot(mappings, space, key); mappings->slots[slot];
       slot = (slot + 1) & (mappings->slot_count - 1)) {
    const size_t position = mappings->slots[slot] - 1;
    const uint32_t *const entry = &mappings->packed_entries[position * ENTRY_WORDS];
    if (entry[ENTRY_SPACE] == space && text_equal(key_of(mappings, entry), key)) {
      return index_entry_at(mappings, position);
    }
  }
  return NULL;
}
