// Seeded random sources, put together from pieces that are awkward for a translator.
#include "lex/lexer.h"
#include "port/port.h"
#include "report/diff.h"
#include "support/file.h"
#include "support/path.h"
#include "support/process.h"

#include <criterion/criterion.h>
#include <errno.h>

enum { ROUNDS = 400, PIECES_A_SOURCE = 40 };

static const char *const NOISE[] = {
    "\n",
    "\r\n",
    " ",
    "\t",
    "\\\n",
    "/*",
    "*/",
    "//",
    "\"",
    "'",
    "R\"(",
    ")\"",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "<",
    ">",
    ",",
    ";",
    "::",
    ".",
    "##",
    "=",
    "\n#if A\n",
    "\n#else\n",
    "\n#endif\n",
    "\n#define M(a) ",
    "\n#include <vector>\n",
    " struct ",
    " int ",
    " x ",
    " M ",
    "1e+",
    "\xe9",
    "\x95\\",
};

static const char *const STATEMENTS[] = {
    "cudaFree(p);\n",
    "k<<<1, 2>>>(p);\n",
    "k << <1, 2 >> > ();\n",
    "v = __shfl_sync(~0u, v, 0);\n",
    "int x;\n",
    "\n",
    "// cudaFree\n",
    "#include <cuda_runtime.h>\n",
    "#include <cuda.h> // driver\n",
    "#include <cuda_fp16.h>\n",
    "#include <cooperative_groups.h>\n",
    "#if __CUDA_ARCH__ >= 800\nx = 1;\n#endif\n",
    "#ifdef __CUDACC__\ncudaFree(p);\n#else\n#endif\n",
    "#ifdef __HIPCC__\nint h;\n#endif\n",
    "x = CUDART_VERSION + __CUDA_ARCH__;\n",
    "#define RT(n) cuda##n\nRT(Free)(p);\n",
    "#define ODD(n) cuda##n\nODD(FreeHost)(p);\n",
    "{ int cudaError = 0; }\n",
    "cudaError e;\n",
    "// cu2hip: off\ncudaFree(p);\n// cu2hip: on\n",
};

static uint64_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return *state >> 33;
}

// `noise` is the chance in 100 of a piece of noise in place of a statement.
static Text random_source(Arena *arena, uint64_t seed, unsigned noise) {
  Buffer out = {.arena = arena};
  for (uint64_t count = next_random(&seed) % PIECES_A_SOURCE; count > 0; count--) {
    const uint64_t pick = next_random(&seed);
    buffer_add_string(&out, next_random(&seed) % 100 < noise
                                ? NOISE[pick % countof(NOISE)]
                                : STATEMENTS[pick % countof(STATEMENTS)]);
  }
  return buffer_text(&out);
}

static int read_source(void *source, Arena *arena, const char *absolute, Text *content) {
  (void)arena;
  *content = *(const Text *)source;
  return string_is(path_name(absolute), "random.cu") ? 0 : ENOENT;
}

// With `hunks`, also the diff.
static Text translate(Arena *arena, Text source, Buffer *hunks) {
  const Options options = {.rocm = DEFAULT_ROCM,
                           .compute_capability = DEFAULT_COMPUTE_CAPABILITY,
                           .jobs = 1,
                           .parse_timeout = 60};
  ProjectRequest request = {.options = &options, .reader = read_source, .reader_context = &source};
  array_push(arena, &request.paths, "random.cu");
  Port *const port = port_run(&request);
  ProjectFile *const file = port->project.files.items[0];
  Text output = {0};
  cr_assert(port_output(port, file, arena, &output));
  if (hunks) {
    diff_add_hunks(hunks, &file->changes);
  }
  port_destroy(port);
  return output;
}

Test(property, tokens_and_their_spaces_join_up_to_the_input) {
  Arena *const arena = arena_create();
  for (uint64_t seed = 0; seed < (uint64_t)ROUNDS * 10; seed++) {
    const Text text = random_source(arena, seed, 80);
    const Source source = source_lex(arena, text, NULL);
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i <= source.token_count; i++) {
      buffer_add(&joined, token_space_before(&source.tokens[i]));
      buffer_add(&joined, token_text(&source.tokens[i]));
    }
    cr_assert(text_equal(buffer_text(&joined), text), "%s", text.data);
    arena_reset(arena);
  }
  arena_destroy(arena);
}

Test(property, a_file_with_no_cuda_comes_out_the_same) {
  Arena *const arena = arena_create();
  for (uint64_t seed = 0; seed < ROUNDS; seed++) {
    const Text text = random_source(arena, seed, 100);
    cr_assert(text_equal(translate(arena, text, NULL), text), "%s", text.data);
  }
  arena_destroy(arena);
}

Test(property, a_second_pass_changes_nothing) {
  Arena *const arena = arena_create();
  for (uint64_t seed = 0; seed < ROUNDS; seed++) {
    const Text once = translate(arena, random_source(arena, seed, 0), NULL);
    const Text twice = translate(arena, once, NULL);
    cr_assert(text_equal(once, twice), "seed %d:\n%s\nbecame\n%s", (int)seed, once.data,
              twice.data);
  }
  arena_destroy(arena);
}

Test(property, the_diff_applied_is_the_output) {
  Arena *const arena = arena_create();
  char folder[] = "/tmp/cu2hip-property-XXXXXX";
  cr_assert(mkdtemp(folder));
  Buffer patch = {.arena = arena};
  Text outputs[ROUNDS];
  for (uint64_t seed = 0; seed < ROUNDS; seed++) {
    const Text text = random_source(arena, seed, 40);
    Buffer hunks = {.arena = arena};
    outputs[seed] = translate(arena, text, &hunks);
    cr_assert_eq(file_write(string_format(arena, "%s/%d", folder, (int)seed), text, 0644), 0);
    if (hunks.length > 0) {
      buffer_format(&patch, "--- a/%d\n+++ b/%d\n%s", (int)seed, (int)seed,
                    buffer_text(&hunks).data);
    }
  }
  cr_assert_eq(file_write(string_format(arena, "%s/patch", folder), buffer_text(&patch), 0644), 0);
  const ProcessResult applied = process_run(
      arena, &(ProcessRequest){.arguments = (const char *[]){"git", "apply", "--whitespace=nowarn",
                                                             "patch", NULL},
                               .folder = folder});
  cr_expect_eq(applied.status, 0, "%s", applied.errors.data);
  for (size_t seed = 0; seed < ROUNDS && applied.status == 0; seed++) {
    Text patched = {0};
    file_read(arena, string_format(arena, "%s/%zu", folder, seed), SIZE_MAX, &patched);
    cr_expect(text_equal(patched, outputs[seed]), "seed %zu", seed);
  }
  process_run(arena, &(ProcessRequest){.arguments = (const char *[]){"rm", "-r", folder, NULL}});
  arena_destroy(arena);
}
