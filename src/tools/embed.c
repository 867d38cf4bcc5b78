// Build step: writes the C source of support/embedded.h's table.
//   embed OUTPUT NAME=PATH...
#include "support/file.h"

#include <stdio.h>

static void add_bytes(Buffer *out, size_t number, Text content) {
  buffer_format(out, "static const unsigned char FILE_%zu[] = {", number);
  for (size_t i = 0; i < content.length; i++) {
    buffer_format(out, "%d,%s", (unsigned char)content.data[i],
                  content.data[i] == '\n' ? "\n" : "");
  }
  buffer_add_string(out, "0};\n");
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fputs("usage: embed OUTPUT NAME=PATH...\n", stderr);
    return 2;
  }
  Arena *const arena = arena_create();
  StringList files = {0};
  for (int i = 2; i < argc; i++) {
    array_push(arena, &files, argv[i]);
  }
  string_list_sort(&files);

  Buffer out = {.arena = arena};
  Buffer table = {.arena = arena};
  buffer_add_string(&out, "#include \"support/embedded.h\"\n");
  int error = 0;
  const char *current = NULL;
  for (size_t i = 0; i < files.count && !error; i++) {
    Text content = {0};
    Text path = text_of(files.items[i]);
    Text name = {0};
    text_split(&path, '=', &name);
    current = text_copy(arena, path);
    error = file_read(arena, current, SIZE_MAX, &content);
    add_bytes(&out, i, content);
    buffer_format(&table, "{\"%.*s\", {(const char *)FILE_%zu, %zu}},\n", TEXT_ARGS(name), i,
                  content.length);
  }
  buffer_format(&out, "const EmbeddedFile EMBEDDED_FILES[] = {\n%s};\n", buffer_text(&table).data);
  buffer_format(&out, "const size_t EMBEDDED_FILE_COUNT = %zu;\n", files.count);
  if (!error) {
    current = argv[1];
    error = file_write(current, buffer_text(&out), 0644);
  }
  if (error) {
    fprintf(stderr, "embed: %s: %s\n", current, strerror(error));
  }
  arena_destroy(arena);
  return error ? 2 : 0;
}
