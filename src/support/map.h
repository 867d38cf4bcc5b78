// A map leads from bytes to a pointer by their hash, and lies in an arena. A zeroed map is empty.
#ifndef CU2HIP_SUPPORT_MAP_H
#define CU2HIP_SUPPORT_MAP_H

#include "support/text.h"

typedef struct {
  Text key; // NULL data: a free slot
  void *value;
} MapSlot;

typedef struct {
  MapSlot *slots;
  size_t count;
  size_t capacity;
} Map;

// NULL where the key is absent.
void *map_get(const Map *map, Text key);

// The place of the key's value, which is NULL for a new key. The map borrows the key's bytes.
// The place is valid until the next call.
void **map_slot(Arena *arena, Map *map, Text key);

#endif
