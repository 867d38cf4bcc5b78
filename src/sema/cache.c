// An entry is a header, the content, and a path and its stamp for each file that it rests on. Each
// of those ends with a NUL.
#include "sema/cache.h"

#include "support/file.h"
#include "support/path.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TRIM_MARK "trimmed"

enum { FILE_MODE = 0644, DAY = 24 * 60 * 60, LONGEST_LIFE = 14 * DAY };

typedef struct {
  uint64_t checksum; // of all that follows it
  uint64_t key;
  uint64_t content_size;
  uint64_t padding;
} Header;

Cache cache_open(Arena *arena) {
  return (Cache){.arena = arena, .folder = path_cache_folder(arena, "parse")};
}

static const char *make_stamp(Arena *arena, const char *path) {
  struct stat status;
  return stat(path, &status) == 0
             ? string_format(arena, "%ju %jd %jd.%ld", (uintmax_t)status.st_ino,
                             (intmax_t)status.st_size, (intmax_t)status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec)
             : "absent";
}

const char *cache_stamp(Cache *cache, const char *path) {
  char *stamp = map_get(&cache->stamps, text_of(path));
  if (!stamp) {
    stamp = string_copy(cache->arena, make_stamp(cache->arena, path));
    *map_slot(cache->arena, &cache->stamps, text_of(string_copy(cache->arena, path))) = stamp;
  }
  return stamp;
}

static uint64_t checksum_of(Text packed) {
  return text_hash(text_slice(packed, sizeof(uint64_t), packed.length));
}

Text cache_pack(Arena *arena, uint64_t key, const StringList *rests_on, Text content) {
  const Header header = {.key = key, .content_size = content.length};
  Buffer packed = {.arena = arena};
  buffer_add(&packed, (Text){(const char *)&header, sizeof header});
  buffer_add(&packed, content);
  array_each (const char *const, path, rests_on) {
    buffer_format(&packed, "%s%c%s%c", *path, '\0', make_stamp(arena, *path), '\0');
  }
  const uint64_t checksum = checksum_of(buffer_text(&packed));
  memcpy(packed.data, &checksum, sizeof checksum);
  return buffer_text(&packed);
}

static Text stamps_in(Text packed) {
  return text_slice(packed, sizeof(Header) + ((const Header *)packed.data)->content_size,
                    packed.length);
}

static CacheEntry unpack(Text packed) {
  return (CacheEntry){{packed.data + sizeof(Header), ((const Header *)packed.data)->content_size},
                      text_hash(stamps_in(packed))};
}

Text cache_map(Cache *cache, int descriptor) {
  struct stat status;
  const void *const bytes =
      fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
          ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0)
          : MAP_FAILED;
  if (bytes == MAP_FAILED) {
    return (Text){0};
  }
  array_push(cache->arena, &cache->mapped, (Text){bytes, (size_t)status.st_size});
  return cache->mapped.items[cache->mapped.count - 1];
}

static const char *entry_path(const Cache *cache, uint64_t name) {
  return string_format(cache->arena, "%s/%016" PRIx64, cache->folder, name);
}

CacheEntry cache_load(Cache *cache, uint64_t name, uint64_t key) {
  const int descriptor =
      cache->folder ? open(entry_path(cache, name), O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
  if (descriptor < 0) {
    return (CacheEntry){0};
  }
  const Text packed = cache_map(cache, descriptor);
  close(descriptor);
  const Header *const header = (const Header *)packed.data;
  if (packed.length < sizeof *header || header->key != key ||
      header->checksum != checksum_of(packed)) {
    return (CacheEntry){0};
  }
  Text rest = stamps_in(packed);
  for (Text path, stamp; text_split(&rest, '\0', &path) && text_split(&rest, '\0', &stamp);) {
    if (!text_is(stamp, cache_stamp(cache, path.data))) {
      return (CacheEntry){0};
    }
  }
  return unpack(packed);
}

CacheEntry cache_store(Cache *cache, uint64_t name, Text packed) {
  if (cache->folder && file_make_folders(cache->folder) == 0 &&
      file_write(entry_path(cache, name), packed, FILE_MODE) == 0) {
    cache->has_stored = true;
    // The system can drop mapped pages, where a copy would stay in memory to the end.
    const CacheEntry stored = cache_load(cache, name, ((const Header *)packed.data)->key);
    if (stored.content.data) {
      return stored;
    }
  }
  char *const copy = memcpy(arena_alloc(cache->arena, packed.length), packed.data, packed.length);
  return unpack((Text){copy, packed.length});
}

static bool is_older(int folder, const char *name, time_t seconds) {
  struct stat status;
  return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
         time(NULL) - status.st_mtime > seconds;
}

// Once a day. Only names that start as the cache's own do are removed.
static void trim(const Cache *cache) {
  DIR *const folder = opendir(cache->folder);
  if (!folder) {
    return;
  }
  const int descriptor = dirfd(folder);
  if (descriptor >= 0 && is_older(descriptor, TRIM_MARK, DAY)) {
    file_write(path_join(cache->arena, cache->folder, TRIM_MARK), text_of(""), FILE_MODE);
    for (const struct dirent *file; (file = readdir(folder));) {
      if (strspn(file->d_name, "0123456789abcdef") == 2 * sizeof(uint64_t) &&
          is_older(descriptor, file->d_name, LONGEST_LIFE)) {
        unlinkat(descriptor, file->d_name, 0);
      }
    }
  }
  closedir(folder);
}

void cache_close(Cache *cache) {
  array_each (const Text, bytes, &cache->mapped) {
    munmap((void *)bytes->data, bytes->length);
  }
  if (cache->has_stored) {
    trim(cache);
  }
}
