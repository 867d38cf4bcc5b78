// libFuzzer entry point for the reader of mapping files.
#include "mapping/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *const arena = arena_create();
  const Text content = {text_copy(arena, (Text){(const char *)data, size}), size};
  table_parse(&(MappingTable){.arena = arena}, "fuzz.tsv", content, LAYER_USER, &(StringList){0});
  arena_destroy(arena);
  return 0;
}
