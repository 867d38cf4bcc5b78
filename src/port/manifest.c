#include "port/manifest.h"

#include "support/encoding.h"
#include "support/file.h"

#include <errno.h>
#include <inttypes.h>

#define FORMAT_NAME "cu2hip-manifest "

enum { FORMAT_VERSION = 1, HASH_DIGITS = 16, LARGEST_MANIFEST = 1 << 30 };

static const char *unescaped(Arena *arena, Text path) {
  Buffer out = {.arena = arena};
  for (size_t i = 0; i < path.length; i++) {
    const bool escaped = path.data[i] == '\\' && i + 1 < path.length;
    i += escaped;
    buffer_add_char(&out, (char)(escaped && path.data[i] == 'n'   ? '\n'
                                 : escaped && path.data[i] == 'r' ? '\r'
                                                                  : path.data[i]));
  }
  return buffer_text(&out).data;
}

static void add_escaped(Buffer *out, const char *path) {
  for (const char *at = path; *at;) {
    const size_t plain = strcspn(at, "\\\n\r");
    buffer_add(out, (Text){at, plain});
    at += plain;
    if (*at) {
      buffer_add_string(out, *at == '\n' ? "\\n" : *at == '\r' ? "\\r" : "\\\\");
      at++;
    }
  }
}

const char *manifest_read(Arena *arena, const char *path, Manifest *manifest) {
  *manifest = (Manifest){0};
  const int error = file_read(arena, path, LARGEST_MANIFEST, &manifest->text);
  if (error) {
    return error == ENOENT ? NULL
                           : string_format(arena, "cannot read %s: %s", path, strerror(error));
  }
  Text rest = encoding_plain(arena, manifest->text);
  Text line = {0};
  text_split(&rest, '\n', &line);
  const long version =
      text_starts_with(line, FORMAT_NAME) ? strtol(line.data + strlen(FORMAT_NAME), NULL, 10) : 0;
  if (version != FORMAT_VERSION) {
    return string_format(arena,
                         version > FORMAT_VERSION
                             ? "%s was written by a newer cu2hip"
                             : "%s is damaged: remove it, and run again with --force",
                         path);
  }
  while (text_split(&rest, '\n', &line)) {
    line.length -= text_ends_with(line, "\r");
    if (line.length > HASH_DIGITS + 1) {
      manifest_set(arena, manifest,
                   unescaped(arena, text_slice(line, HASH_DIGITS + 1, line.length)),
                   strtoull(line.data, NULL, 16));
    }
  }
  return NULL;
}

const uint64_t *manifest_find(const Manifest *manifest, const char *path) {
  return map_get(&manifest->hashes, text_of(path));
}

void manifest_set(Arena *arena, Manifest *manifest, const char *path, uint64_t hash) {
  uint64_t *const value = arena_new(arena, uint64_t, 1);
  *value = hash;
  *map_slot(arena, &manifest->hashes, text_of(path)) = value;
}

int manifest_write(Arena *arena, const char *path, const Manifest *manifest) {
  StringList paths = {0};
  for (size_t i = 0; i < manifest->hashes.capacity; i++) {
    if (manifest->hashes.slots[i].key.data) {
      array_push(arena, &paths, manifest->hashes.slots[i].key.data);
    }
  }
  string_list_sort(&paths);
  Buffer out = {.arena = arena};
  buffer_format(&out, FORMAT_NAME "%d\n", FORMAT_VERSION);
  for (size_t i = 0; i < paths.count; i++) {
    buffer_format(&out, "%016" PRIx64 " ", *manifest_find(manifest, paths.items[i]));
    add_escaped(&out, paths.items[i]);
    buffer_add_char(&out, '\n');
  }
  return text_equal(buffer_text(&out), manifest->text) ? 0
                                                       : file_write(path, buffer_text(&out), 0644);
}
