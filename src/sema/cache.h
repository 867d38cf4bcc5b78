// Keeps the results of parses between runs, one file an entry.
//
// An entry is used only if it has the key that is asked for, its checksum is right, and every file
// that it rests on is as it was. Anything else counts as no entry, and an entry that cannot be
// written is left out. So no state of the cache changes a result.
#ifndef CU2HIP_SEMA_CACHE_H
#define CU2HIP_SEMA_CACHE_H

#include "support/map.h"

typedef struct {
  Arena *arena;
  const char *folder; // NULL: there is none
  Map stamps;         // path: what cache_stamp has given
  ARRAY(Text) mapped;
  bool has_stored;
} Cache;

typedef struct {
  Text content;    // aligned for any type; no data where there is no entry
  uint64_t ground; // a hash of the files that it rests on, as they are
} CacheEntry;

Cache cache_open(Arena *arena);
// Ends the life of the entries that were loaded. Now and then it removes old ones from the disk.
void cache_close(Cache *cache);

// Words that change whenever this file or folder does. It need not exist.
const char *cache_stamp(Cache *cache, const char *path);

// The bytes of an entry. `key` stands for what the content was made from, and `rests_on` names the
// files that it was also made from, which the key does not cover.
Text cache_pack(Arena *arena, uint64_t key, const StringList *rests_on, Text content);

// These take the name of an entry's place. A new entry replaces the one that was there.
CacheEntry cache_load(Cache *cache, uint64_t name, uint64_t key);
// Gives the entry even where it cannot be written.
CacheEntry cache_store(Cache *cache, uint64_t name, Text packed);

// The bytes of an open file until the cache is closed, or no data.
Text cache_map(Cache *cache, int descriptor);

#endif
