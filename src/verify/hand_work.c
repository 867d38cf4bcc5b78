// The translation's manifest tells cu2hip's files from the user's. It may lie below the top of the
// folder, which also stands for the include folders around the program.
#include "verify/hand_work.h"

#include "port/manifest.h"
#include "project/own_files.h"
#include "support/path.h"
#include "support/terminal.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static const char *find_in_folder(Arena *arena, const char *folder, const Manifest *above);

// The path if it is the user's work, or such a path below it; else NULL.
static const char *find_at(Arena *arena, const char *path, const Manifest *manifest) {
  if (file_is_folder(path) && !file_is_link(path)) {
    return find_in_folder(arena, path, manifest);
  }
  const uint64_t *const recorded =
      manifest_find(manifest, path_relative(arena, path, manifest->folder));
  return recorded && *recorded == manifest_look(arena, path).hash ? NULL : path;
}

static const char *find_in_folder(Arena *arena, const char *folder, const Manifest *above) {
  Manifest own;
  DIR *const stream = manifest_read(arena, folder, &own) ? NULL : opendir(folder);
  if (!stream) {
    return folder;
  }
  const char *found = NULL;
  for (const struct dirent *entry; !found && (entry = readdir(stream));) {
    const Text name = text_of(entry->d_name);
    if (!text_among(name, ". .. " MANIFEST_NAME " " JOURNAL_NAME)) {
      found = find_at(arena, path_join(arena, folder, name.data),
                      own.hashes.count > 0 || !above ? &own : above);
    }
  }
  closedir(stream);
  return found;
}

const char *hand_work_clear_folder(Arena *arena, const char *folder) {
  const char *const found = file_is_folder(folder) ? find_in_folder(arena, folder, NULL) : NULL;
  if (!found) {
    file_remove_tree(folder);
    return NULL;
  }
  const char *aside = NULL;
  for (unsigned number = 1; !aside || access(aside, F_OK) == 0; number++) {
    aside = string_format(arena, "%s.edited-%u", folder, number);
  }
  if (rename(folder, aside) != 0) {
    return string_format(arena,
                         "%s was edited or added by hand, and its folder cannot be moved aside: %s",
                         found, strerror(errno));
  }
  terminal_say(
      "cu2hip: warning: %s was edited or added by hand, so that translation was moved to %s", found,
      aside);
  return NULL;
}
