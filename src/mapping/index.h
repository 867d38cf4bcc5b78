// An index is a table in the form that lookups use. It holds offsets rather than pointers, so the
// built-in one is read-only data that the loader need not touch; a row is unpacked when it is first
// found.
#ifndef CU2HIP_MAPPING_INDEX_H
#define CU2HIP_MAPPING_INDEX_H

#include "mapping/table.h"

#include <stdatomic.h>

// Keys of different spaces never match. Members are in SPACE_NAME too, by their qualified names.
typedef enum {
  SPACE_NAME,
  SPACE_HEADER,
  SPACE_HEADER_PREFIX,
  SPACE_PREFIX,
  SPACE_BARE_MEMBER,
  SPACE_COUNT,
} KeySpace;

// The words of a packed row. Strings are offsets into `strings`.
enum {
  ROW_NAME,
  ROW_HIP,
  ROW_HEADER,
  ROW_NOTE,
  ROW_RULE,
  ROW_USES,
  ROW_ARGUMENT_COUNTS,
  ROW_LIBRARY,
  ROW_TRAITS,
  ROW_CUDA_SPAN,
  ROW_CUDA_DEPRECATED,
  ROW_ROCM_SPAN,
  ROW_WORDS,
};
enum { ENTRY_KEY, ENTRY_KEY_LENGTH, ENTRY_SPACE, ENTRY_FIRST_ROW, ENTRY_ROW_COUNT, ENTRY_WORDS };
enum { SHAPE_COUNT = 1024, LONGEST_SHAPE = 63 };

typedef struct Mappings {
  const char *strings;
  size_t strings_size;
  const MappingLibrary *libraries;
  size_t library_count;
  const uint32_t *packed_rows;
  size_t row_count;
  const uint32_t *packed_entries; // sorted by space, then by key
  size_t entry_count;
  const uint32_t *slots; // open addressing: an entry's position plus one
  size_t slot_count;     // a power of two
  // For each space and each way to start a key, a bit for every length that such a key has.
  // Most identifiers are turned away by this one load.
  const uint64_t *shapes;

  MappingRow *rows; // these three are filled on demand
  MappingEntry *entries;
  atomic_bool *unpacked;
} Mappings;

extern const Mappings BUILTIN_MAPPINGS;

// `key` is not empty.
static inline size_t index_shape(KeySpace space, Text key) {
  const size_t second = key.length > 1 ? (unsigned char)key.data[1] : 0;
  return (size_t)space * SHAPE_COUNT +
         ((size_t)(unsigned char)key.data[0] * 79 + second) % SHAPE_COUNT;
}

static inline uint64_t index_length_bit(size_t length) {
  return UINT64_C(1) << (length < LONGEST_SHAPE ? length : LONGEST_SHAPE);
}

const Mappings *index_build(const MappingTable *table);
const MappingEntry *index_find(const Mappings *mappings, KeySpace space, Text key);
const MappingEntry *index_entry_at(const Mappings *mappings, size_t position);

#endif
