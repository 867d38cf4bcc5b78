// The pages of the rules are embedded in the binary, so the list of rules is the list of those
// files.
#include "changes/catalog.h"

#include "support/embedded.h"

#define FOLDER "rules/docs"
#define EXTENSION ".md"

Text catalog_page(Text rule) {
  const EmbeddedFile *const page = embedded_find(FOLDER, rule, EXTENSION);
  return page ? page->content : (Text){0};
}

Text catalog_summary(Text rule) {
  Text page = catalog_page(rule);
  Text line;
  return text_split(&page, '\n', &line) ? line : text_of("");
}

StringList catalog_names(Arena *arena) {
  StringList names = {0};
  for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
    const Text path = text_of(EMBEDDED_FILES[i].path);
    if (text_starts_with(path, FOLDER "/")) {
      const Text name = text_slice(path, strlen(FOLDER "/"), path.length - strlen(EXTENSION));
      array_push(arena, &names, text_copy(arena, name));
    }
  }
  return names;
}

const char *catalog_nearest(Arena *arena, Text rule) {
  const StringList names = catalog_names(arena);
  const char *nearest = "";
  size_t least = SIZE_MAX;
  array_each (const char *, name, &names) {
    const size_t distance = text_distance(rule, text_of(*name));
    if (distance < least) {
      least = distance;
      nearest = *name;
    }
  }
  return nearest;
}
