// Paths are joined and compared by their names between slashes, and globs are matched one name at a
// time.
#include "support/path.h"

#include <fnmatch.h>
#include <limits.h>
#include <unistd.h>

static void add_components(Buffer *out, Text rest) {
  const size_t root = out->length > 0 && out->data[0] == '/';
  for (Text name; text_split(&rest, '/', &name);) {
    if (name.length == 0 || text_is(name, ".")) {
      continue;
    }
    if (text_is(name, "..")) {
      const char *const last = path_name(buffer_text(out).data);
      if (*last && !string_is(last, "..")) {
        const size_t start = (size_t)(last - out->data);
        out->length = start > root ? start - 1 : root;
        continue;
      }
      if (root) {
        continue;
      }
    }
    if (out->length > root) {
      buffer_add_char(out, '/');
    }
    buffer_add(out, name);
  }
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
  const Text start = text_of(name[0] == '/' ? "/" : folder);
  Buffer out = {.arena = arena};
  buffer_reserve(&out, start.length + strlen(name) + 1);
  if (text_starts_with(start, "/")) {
    buffer_add_char(&out, '/');
  }
  add_components(&out, start);
  add_components(&out, text_of(name));
  return out.length > 0 ? buffer_text(&out).data : ".";
}

const char *path_absolute(Arena *arena, const char *path) {
  char current[PATH_MAX];
  return path_join(arena, path[0] != '/' && getcwd(current, sizeof current) ? current : ".", path);
}

const char *path_real(Arena *arena, const char *path) {
  char real[PATH_MAX];
  return realpath(path, real) ? string_copy(arena, real) : path_in_real_folder(arena, path);
}

const char *path_in_real_folder(Arena *arena, const char *path) {
  const char *const folder = path_folder(arena, path);
  return string_is(folder, path) ? path_absolute(arena, path)
                                 : path_join(arena, path_real(arena, folder), path_name(path));
}

const char *path_folder(Arena *arena, const char *path) {
  const char *const slash = strrchr(path, '/');
  if (!slash) {
    return ".";
  }
  return slash == path ? "/" : text_copy(arena, (Text){path, (size_t)(slash - path)});
}

const char *path_name(const char *path) {
  const char *const slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
  const char *const name = path_name(path);
  const char *const dot = strrchr(name, '.');
  return dot && dot != name ? dot : "";
}

bool path_is_within(const char *path, const char *folder) {
  if (string_is(folder, ".")) {
    return path[0] != '/' && !string_is(path, "..") && !text_starts_with(text_of(path), "../");
  }
  const size_t length = string_is(folder, "/") ? 0 : strlen(folder);
  return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

const char *path_common_folder(Arena *arena, const char *folder_a, const char *folder_b) {
  const char *common = folder_a;
  while (!path_is_within(folder_b, common) && !text_among(text_of(common), ". /")) {
    common = path_folder(arena, common);
  }
  return common;
}

const char *path_relative(Arena *arena, const char *path, const char *from_folder) {
  const char *const common = path_common_folder(arena, from_folder, path);
  const size_t shared = string_is(common, ".") ? 0 : strlen(common);
  Buffer out = {.arena = arena};
  Text climbed = text_of(from_folder + shared);
  for (Text name; text_split(&climbed, '/', &name);) {
    if (name.length > 0 && !text_is(name, ".")) {
      add_components(&out, text_of(".."));
    }
  }
  add_components(&out, text_of(path + shared));
  return out.length > 0 ? buffer_text(&out).data : ".";
}

static bool name_matches(Text glob, Text name) {
  char glob_string[NAME_MAX + 1] = {0};
  char name_string[NAME_MAX + 1] = {0};
  if (glob.length > NAME_MAX || name.length > NAME_MAX) {
    return false;
  }
  memcpy(glob_string, glob.data, glob.length);
  memcpy(name_string, name.data, name.length);
  return fnmatch(glob_string, name_string, 0) == 0;
}

// With `floating`, the glob may start at any name of the path.
static bool names_match(Text glob, Text path, bool floating) {
  Text glob_rest = glob;
  Text wanted;
  if (!text_split(&glob_rest, '/', &wanted)) {
    return true;
  }
  if (text_is(wanted, "**")) {
    return names_match(glob_rest, path, true);
  }
  if (wanted.length == 0 || text_is(wanted, ".")) {
    return names_match(glob_rest, path, false);
  }
  for (Text name; text_split(&path, '/', &name);) {
    if (name_matches(wanted, name) && names_match(glob_rest, path, false)) {
      return true;
    }
    if (!floating) {
      break;
    }
  }
  return false;
}

bool path_matches(const char *glob, const char *path) {
  const char *const slash = strchr(glob, '/');
  return *glob && names_match(text_of(glob), text_of(path), !slash || slash[1] == '\0');
}

const char *path_cache_folder(Arena *arena, const char *name) {
  static const char *const PLACES[][2] = {
      {"CU2HIP_CACHE", "."}, {"XDG_CACHE_HOME", "cu2hip"}, {"HOME", ".cache/cu2hip"}};
  for (size_t i = 0; i < countof(PLACES); i++) {
    const char *const base = getenv(PLACES[i][0]);
    if (base && *base) {
      return path_absolute(arena, string_format(arena, "%s/%s/%s", base, PLACES[i][1], name));
    }
  }
  return NULL;
}
