// libFuzzer entry point for the lexer and every rule. The first byte chooses the options.
#include "port/port.h"
#include "report/diff.h"
#include "support/path.h"

#include <errno.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int read_source(void *source, Arena *arena, const char *absolute, Text *content) {
  *content = (Text){text_copy(arena, *(const Text *)source), ((const Text *)source)->length};
  return string_is(path_name(absolute), "fuzz.cu") ? 0 : ENOENT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) {
    return 0;
  }
  // libclang is not ours to fuzz, and without it no process is forked.
  setenv("CU2HIP_LIBCLANG", "none", 1);
  const Options options = {.rocm = data[0] & 1 ? OLDEST_ROCM : DEFAULT_ROCM,
                           .compute_capability = DEFAULT_COMPUTE_CAPABILITY,
                           .launch = data[0] & 2 ? LAUNCH_MACRO : LAUNCH_CHEVRONS,
                           .warp = data[0] & 4 ? WARP_NATIVE : WARP_32,
                           .jobs = 1};
  Text source = {(const char *)data + 1, size - 1};
  Arena *const arena = arena_create();
  ProjectRequest request = {.options = &options, .reader = read_source, .reader_context = &source};
  array_push(arena, &request.paths, "fuzz.cu");
  Port *const port = port_run(&request);
  Changes changes;
  if (port_changes(port, port->project.files.items[0], arena, &changes)) {
    changes_apply(arena, &changes, changes.source);
    diff_add_hunks(&(Buffer){.arena = arena}, &changes);
  }
  port_destroy(port);
  arena_destroy(arena);
  return 0;
}
