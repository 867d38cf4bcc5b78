// The map is an open-addressed table that doubles when it is half full. No key is ever removed.
#include "support/map.h"

static MapSlot *find_slot(const Map *map, Text key) {
  const size_t mask = map->capacity - 1;
  for (size_t at = text_hash(key) & mask;; at = (at + 1) & mask) {
    MapSlot *const slot = &map->slots[at];
    if (!slot->key.data || text_equal(slot->key, key)) {
      return slot;
    }
  }
}

static void enlarge(Arena *arena, Map *map) {
  const Map old = *map;
  map->capacity = old.capacity ? old.capacity * 2 : 16;
  map->slots = arena_new(arena, MapSlot, map->capacity);
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].key.data) {
      *find_slot(map, old.slots[i].key) = old.slots[i];
    }
  }
}

void *map_get(const Map *map, Text key) {
  return map->count ? find_slot(map, key)->value : NULL;
}

void **map_slot(Arena *arena, Map *map, Text key) {
  if (map->count * 2 >= map->capacity) {
    enlarge(arena, map);
  }
  MapSlot *const slot = find_slot(map, key);
  if (!slot->key.data) {
    slot->key = key.data ? key : text_of("");
    map->count++;
  }
  return &slot->value;
}
