// Build step: writes the C source of BUILTIN_MAPPINGS, hash index and all.
//   compile-mappings OUTPUT DERIVED_TABLE... --over ADAPTER_TABLE...
#include "mapping/index.h"
#include "support/file.h"

#include <inttypes.h>
#include <stdio.h>

static void add_literal(Buffer *out, Text text) {
  buffer_add_char(out, '"');
  for (size_t i = 0; i < text.length; i++) {
    const unsigned char byte = (unsigned char)text.data[i];
    if (byte >= ' ' && byte <= '~' && !strchr("\"\\?", byte)) {
      buffer_add_char(out, (char)byte);
    } else {
      buffer_format(out, "\\%03o%s", byte, byte ? "" : "\"\n\"");
    }
  }
  buffer_add_char(out, '"');
}

static void add_words(Buffer *out, const char *name, const uint32_t *words, size_t count) {
  buffer_format(out, "static const uint32_t %s[] = {\n", name);
  for (size_t i = 0; i < count; i++) {
    buffer_format(out, "%" PRIu32 ",%s", words[i], i % 12 == 11 ? "\n" : "");
  }
  buffer_add_string(out, "0};\n");
}

static void add_libraries(Buffer *out, const Mappings *mappings) {
  buffer_add_string(out, "static const MappingLibrary LIBRARIES[] = {\n");
  for (size_t i = 0; i < mappings->library_count; i++) {
    const MappingLibrary *const library = &mappings->libraries[i];
    const char *const fields[] = {library->name, library->title,    library->amd,
                                  library->link, library->packages, library->barred_by};
    for (size_t j = 0; j < countof(fields); j++) {
      buffer_add_char(out, j ? ',' : '{');
      add_literal(out, text_of(fields[j]));
    }
    buffer_add_string(out, "},\n");
  }
  buffer_add_string(out, "{0}};\n");
}

static Text source_of(Arena *arena, const Mappings *mappings) {
  Buffer out = {.arena = arena};
  buffer_add_string(&out, "#include \"mapping/index.h\"\nstatic const char STRINGS[] =\n");
  add_literal(&out, (Text){mappings->strings, mappings->strings_size});
  buffer_add_string(&out, ";\nstatic const uint64_t SHAPES[] = {\n");
  for (size_t i = 0; i < (size_t)SPACE_COUNT * SHAPE_COUNT; i++) {
    buffer_format(&out, "%" PRIu64 "U,\n", mappings->shapes[i]);
  }
  buffer_add_string(&out, "};\n");
  add_libraries(&out, mappings);
  add_words(&out, "ROWS", mappings->packed_rows, mappings->row_count * ROW_WORDS);
  add_words(&out, "ENTRIES", mappings->packed_entries, mappings->entry_count * ENTRY_WORDS);
  add_words(&out, "SLOTS", mappings->slots, mappings->slot_count);
  buffer_format(&out,
                "enum { ROW_COUNT = %zu, ENTRY_COUNT = %zu };\n"
                "static MappingRow rows[ROW_COUNT + 1];\n"
                "static MappingEntry entries[ENTRY_COUNT + 1];\n"
                "static atomic_bool unpacked[ENTRY_COUNT + 1];\n"
                "const Mappings BUILTIN_MAPPINGS = {\n"
                "  .strings = STRINGS, .strings_size = sizeof STRINGS - 1,\n"
                "  .libraries = LIBRARIES, .library_count = countof(LIBRARIES) - 1,\n"
                "  .packed_rows = ROWS, .row_count = ROW_COUNT,\n"
                "  .packed_entries = ENTRIES, .entry_count = ENTRY_COUNT,\n"
                "  .slots = SLOTS, .slot_count = countof(SLOTS) - 1, .shapes = SHAPES,\n"
                "  .rows = rows, .entries = entries, .unpacked = unpacked};\n",
                mappings->row_count, mappings->entry_count);
  return buffer_text(&out);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs("usage: compile-mappings OUTPUT DERIVED_TABLE... --over ADAPTER_TABLE...\n", stderr);
    return 2;
  }
  Arena *const arena = arena_create();
  MappingTable table = {.arena = arena};
  StringList errors = {0};
  uint8_t layer = LAYER_DERIVED;
  for (int i = 2; i < argc; i++) {
    if (string_is(argv[i], "--over")) {
      layer = LAYER_ADAPTERS;
    } else {
      table_read(&table, argv[i], layer, &errors);
    }
  }
  table_bar_roc_libraries(&table);
  const int error =
      errors.count ? 0 : file_write(argv[1], source_of(arena, index_build(&table)), 0644);
  if (error) {
    array_push(arena, &errors, string_format(arena, "%s: %s", argv[1], strerror(error)));
  }
  array_each (const char *const, message, &errors) {
    fprintf(stderr, "%s\n", *message);
  }
  const int status = errors.count ? 2 : 0;
  arena_destroy(arena);
  return status;
}
