// The files of a name are indexed when that name is first looked for, and files that are added to
// the project later are caught up with at the next search.
#include "project/by_name.h"

#include "support/path.h"

#include <ctype.h>

// The two files with the shortest paths, since the shortest may be the one that asks.
typedef struct {
  ProjectFile *best;
  ProjectFile *second;
} Shortest;

// The files whose paths end alike.
typedef struct {
  FileList files;
  size_t placed; // how many of them are in `below`
  Map below;     // a folder, with no slash at its end: the Shortest of those files within it
} Ending;

struct NameIndex {
  Map indexed;  // a key of by_name: how many of its files are in the two maps below
  Map endings;  // "/folder/name.h": Ending
  Map any_case; // a whole path in lower case: Shortest
};

// The value of the key, which is a zeroed one of this size if the key is new.
static void *value_at(Arena *arena, Map *map, Text key, size_t size) {
  void **const slot = map_slot(arena, map, key);
  return *slot = *slot ? *slot : arena_alloc(arena, size);
}

static Text lower_case(Arena *arena, const char *path) {
  char *const lower = string_copy(arena, path);
  for (char *at = lower; *at; at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  return text_of(lower);
}

static void offer(Shortest *shortest, ProjectFile *file) {
  const size_t length = strlen(file->absolute);
  if (!shortest->best || length < strlen(shortest->best->absolute)) {
    *shortest = (Shortest){file, shortest->best};
  } else if (!shortest->second || length < strlen(shortest->second->absolute)) {
    shortest->second = file;
  }
}

static ProjectFile *choose(const Shortest *shortest, const ProjectFile *from) {
  return !shortest ? NULL : shortest->best == from ? shortest->second : shortest->best;
}

static struct NameIndex *index_name(Project *project, Arena *scratch, const char *name) {
  Arena *const arena = project->arena;
  struct NameIndex *const index = project->name_index =
      project->name_index ? project->name_index : arena_new(arena, struct NameIndex, 1);
  const Text key = project_name_key(scratch, name);
  const FileList *const files = map_get(&project->by_name, key);
  if (!files) {
    return index;
  }
  size_t *done = map_get(&index->indexed, key);
  done =
      done ? done : value_at(arena, &index->indexed, project_name_key(arena, name), sizeof *done);
  for (; *done < files->count; ++*done) {
    ProjectFile *const file = files->items[*done];
    if (file->role > ROLE_DATA) {
      continue;
    }
    offer(value_at(arena, &index->any_case, lower_case(arena, file->absolute), sizeof(Shortest)),
          file);
    for (const char *slash = file->absolute; slash; slash = strchr(slash + 1, '/')) {
      Ending *const ending = value_at(arena, &index->endings, text_of(slash), sizeof *ending);
      array_push(arena, &ending->files, file);
    }
  }
  return index;
}

// The folder above a path, with no slash at its end. That of "/a" is empty.
static Text folder_above(Text path) {
  const char *const slash = memrchr(path.data, '/', path.length);
  return (Text){path.data, slash ? (size_t)(slash - path.data) : 0};
}

ProjectFile *by_name_nearest(Project *project, Arena *scratch, const ProjectFile *from,
                             const char *name) {
  const struct NameIndex *const index = index_name(project, scratch, name);
  Ending *const ending = map_get(&index->endings, text_of(path_join(scratch, "/", name)));
  if (!ending) {
    return NULL;
  }
  for (; ending->placed < ending->files.count; ending->placed++) {
    ProjectFile *const file = ending->files.items[ending->placed];
    for (Text folder = text_of(file->absolute); folder.length > 0;) {
      folder = folder_above(folder);
      offer(value_at(project->arena, &ending->below, folder, sizeof(Shortest)), file);
    }
  }
  ProjectFile *found = NULL;
  for (Text folder = text_of(from->absolute); folder.length > 0 && !found;) {
    folder = folder_above(folder);
    found = choose(map_get(&ending->below, folder), from);
  }
  return found;
}

ProjectFile *by_name_any_case(Project *project, Arena *scratch, const ProjectFile *from,
                              const char *absolute) {
  const struct NameIndex *const index = index_name(project, scratch, absolute);
  return choose(map_get(&index->any_case, lower_case(scratch, absolute)), from);
}
