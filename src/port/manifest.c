// The manifest and its journal have the same lines: a hash, a space and a path. A line of the
// journal says only that a write was about to happen, so it counts if the file on the disk has that
// hash.
#include "port/manifest.h"

#include "project/own_files.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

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

static void add_line(Buffer *out, const char *path, uint64_t hash) {
  buffer_format(out, "%016" PRIx64 " ", hash);
  for (const char *at = path; *at;) {
    const size_t plain = strcspn(at, "\\\n\r");
    buffer_add(out, (Text){at, plain});
    at += plain;
    if (*at) {
      buffer_add_string(out, *at == '\n' ? "\\n" : *at == '\r' ? "\\r" : "\\\\");
      at++;
    }
  }
  buffer_add_char(out, '\n');
}

// Takes the next entry off `rest`. False once none is left.
static bool next_line(Arena *arena, Text *rest, const char **path, uint64_t *hash) {
  for (Text line; text_split(rest, '\n', &line);) {
    line.length -= text_ends_with(line, "\r");
    if (line.length > HASH_DIGITS + 1) {
      *path = unescaped(arena, text_slice(line, HASH_DIGITS + 1, line.length));
      *hash = strtoull(line.data, NULL, 16);
      return true;
    }
  }
  return false;
}

uint64_t manifest_hash(Text content, bool is_link) {
  return text_hash(content) + is_link;
}

Existing manifest_look(Arena *scratch, const char *path) {
  struct stat status;
  if (lstat(path, &status) != 0) {
    return (Existing){0};
  }
  const char *const target = S_ISLNK(status.st_mode) ? file_link_target(scratch, path) : NULL;
  FileView view = {.bytes = text_of(target ? target : "")};
  const bool is_readable =
      target || (S_ISREG(status.st_mode) && file_view_open(scratch, path, &view) == 0);
  const uint64_t hash = manifest_hash(view.bytes, target != NULL);
  file_view_close(&view);
  return (Existing){true, is_readable, hash, status.st_mode & ACCESSPERMS};
}

static const char *read_entries(Arena *arena, Manifest *manifest) {
  const char *const path = path_join(arena, manifest->folder, MANIFEST_NAME);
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
  const char *entry;
  for (uint64_t hash; next_line(arena, &rest, &entry, &hash);) {
    manifest_set(arena, manifest, entry, hash);
  }
  return NULL;
}

// Takes in what an interrupted run wrote, and removes the drafts that it left.
static void read_journal(Arena *arena, Manifest *manifest) {
  Text rest;
  if (file_read(arena, path_join(arena, manifest->folder, JOURNAL_NAME), LARGEST_MANIFEST, &rest) !=
      0) {
    return;
  }
  file_remove_drafts(manifest->folder);
  Arena *const scratch = arena_create();
  Map swept = {0};
  const char *entry;
  for (uint64_t hash; next_line(arena, &rest, &entry, &hash); arena_reset(scratch)) {
    const char *const path = path_join(arena, manifest->folder, entry);
    const Existing existing = manifest_look(scratch, path);
    if (existing.is_readable && existing.hash == hash) {
      manifest_set(arena, manifest, entry, hash);
      continue;
    }
    const char *const folder = path_folder(arena, path);
    if (!map_get(&swept, text_of(folder))) {
      *map_slot(arena, &swept, text_of(folder)) = manifest;
      file_remove_drafts(folder);
    }
  }
  arena_destroy(scratch);
}

const char *manifest_read(Arena *arena, const char *folder, Manifest *manifest) {
  *manifest = (Manifest){.folder = folder, .lock = -1, .journal = -1};
  const char *const problem = read_entries(arena, manifest);
  if (!problem) {
    read_journal(arena, manifest);
  }
  return problem;
}

const char *manifest_open(Arena *arena, const char *folder, Manifest *manifest) {
  const int lock = file_lock_folder(folder);
  const char *const problem = manifest_read(arena, folder, manifest);
  if (problem) {
    file_unlock(lock);
    return problem;
  }
  manifest->lock = lock;
  // A folder that cannot be written is no trouble until something in it has to change.
  manifest->journal = open(path_join(arena, folder, JOURNAL_NAME),
                           O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666);
  manifest->journal_error = manifest->journal < 0 ? errno : 0;
  return NULL;
}

int manifest_announce(Arena *scratch, const Manifest *manifest, const char *path, uint64_t hash) {
  // A full disk may have cut the line before this one short.
  Buffer line = {.arena = scratch};
  buffer_add_char(&line, '\n');
  add_line(&line, path, hash);
  return manifest->journal < 0 ? manifest->journal_error
                               : file_write_descriptor(manifest->journal, buffer_text(&line));
}

const uint64_t *manifest_find(const Manifest *manifest, const char *path) {
  return map_get(&manifest->hashes, text_of(path));
}

void manifest_set(Arena *arena, Manifest *manifest, const char *path, uint64_t hash) {
  uint64_t *const value = arena_new(arena, uint64_t, 1);
  *value = hash;
  *map_slot(arena, &manifest->hashes, text_of(path)) = value;
}

static Text format_entries(Arena *arena, const Manifest *manifest) {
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
    add_line(&out, paths.items[i], *manifest_find(manifest, paths.items[i]));
  }
  return buffer_text(&out);
}

const char *manifest_close(Arena *arena, const Manifest *manifest) {
  const char *const path = path_join(arena, manifest->folder, MANIFEST_NAME);
  const Text text = format_entries(arena, manifest);
  const int error = text_equal(text, manifest->text) ? 0 : file_write(path, text, 0644);
  if (manifest->journal >= 0) {
    close(manifest->journal);
  }
  if (!error) {
    unlink(path_join(arena, manifest->folder, JOURNAL_NAME));
  }
  file_unlock(manifest->lock);
  return error ? string_format(arena, "cannot write %s: %s", path, strerror(error)) : NULL;
}
