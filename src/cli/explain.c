// `cu2hip explain` prints what the tables say of a CUDA or HIP name, or the documentation of a
// rule.
#include "changes/catalog.h"
#include "cli/arguments.h"
#include "mapping/describe.h"
#include "support/terminal.h"

#include <stdio.h>

typedef struct {
  StringList mapping_files;
} ExplainOptions;

static int explain(Arena *arena, int argc, char **argv);

static const OptionSpec OPTIONS[] = {
    {"mappings", 0, OPTION_LIST, offsetof(ExplainOptions, mapping_files), "FILE",
     "lay this table's rows over the built-in ones"},
    {0},
};

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .summary = "Says what a CUDA name, header or HIP name maps to, or what a rule means.",
    .usage = "explain [OPTION...] NAME...",
    .examples = "  cu2hip explain cudaMallocAsync\n"
                "  cu2hip explain hipblasSgemm cub/cub.cuh cudaDeviceProp::major\n"
                "  cu2hip explain unmapped-api\n",
    .options = OPTIONS,
    .run = explain,
};

// As people paste them: <cuda.h>, "cuda.h", ::cub::Sum, cudaFree(), [unmapped-api].
static Text unwrap(Text name) {
  name = text_trim(name);
  while (name.length && strchr("<\"[:", name.data[0])) {
    name = text_slice(name, 1, name.length);
  }
  while (name.length && strchr(">\"]();", name.data[name.length - 1])) {
    name.length--;
  }
  return name;
}

static void report_unknown(Arena *arena, const Mappings *mappings, Text name) {
  const StringList rules = catalog_names(arena);
  const StringList near = describe_near_names(arena, mappings, &rules, name);
  terminal_say("cu2hip: '%.*s' is not a rule, nor a name or header in the tables", TEXT_ARGS(name));
  Buffer names = {.arena = arena};
  for (size_t i = 0; i < near.count; i++) {
    buffer_format(&names, "%s%s", i ? ", " : "", near.items[i]);
  }
  if (near.count > 0) {
    terminal_say("did you mean: %s", buffer_text(&names).data);
  }
}

static bool explain_one(const Mappings *mappings, Text name, Buffer *out) {
  const Text page = catalog_page(name);
  if (page.data) {
    buffer_format(out, "# %.*s\n\n%s", TEXT_ARGS(name), page.data);
  }
  return page.data || describe_name(mappings, name, OLDEST_ROCM, out);
}

static int explain(Arena *arena, int argc, char **argv) {
  ExplainOptions own = {0};
  Arguments arguments = {0};
  if (!command_parse(arena, &EXPLAIN_COMMAND, argc, argv, &own, &arguments)) {
    return arguments.status;
  }
  if (!arguments.operands.count) {
    return command_usage_error(&EXPLAIN_COMMAND, "name what to explain");
  }
  StringList errors = {0};
  const Mappings *const mappings = mapping_open(arena, &own.mapping_files, &errors);
  array_each (const char *const, error, &errors) {
    terminal_say("%s", *error);
  }
  int status = mappings ? EXIT_DONE : EXIT_TROUBLE;
  const char *separator = "";
  for (size_t i = 0; mappings && i < arguments.operands.count; i++) {
    const Text name = unwrap(text_of(arguments.operands.items[i]));
    Buffer out = {.arena = arena};
    if (explain_one(mappings, name, &out)) {
      printf("%s%s", separator, buffer_text(&out).data);
      separator = "\n";
    } else {
      report_unknown(arena, mappings, name);
      status = EXIT_TROUBLE;
    }
  }
  return status;
}
