// The readers under src/buildfiles. What they translate to is tested in tests/cli/build_*.bats.
#include "buildfiles/cmake_syntax.h"
#include "buildfiles/make_syntax.h"
#include "buildfiles/toolkit.h"

#include <criterion/criterion.h>

static Arena *arena;

static void create_arena(void) {
  arena = arena_create();
}

static void destroy_arena(void) {
  arena_destroy(arena);
}

TestSuite(buildfiles, .init = create_arena, .fini = destroy_arena);

static const char *joined(Words words) {
  Buffer out = {.arena = arena};
  array_each (const Text, word, &words) {
    buffer_format(&out, "[%.*s]", TEXT_ARGS(*word));
  }
  return buffer_text(&out).data;
}

Test(buildfiles, every_row_that_is_not_the_same_gives_advice) {
  BuildTables tables = {0};
  cr_assert_null(build_tables_load(arena, DEFAULT_ROCM, &tables));
  const BuildTable *const all[] = {&tables.flags, &tables.libraries, &tables.cmake};
  for (size_t i = 0; i < countof(all); i++) {
    cr_assert_gt(all[i]->rows.count, 0);
    array_each (const BuildRow *const, row, &all[i]->rows) {
      cr_expect(text_among(text_of((*row)->fidelity), "same differs none"), "%s", (*row)->name);
      cr_expect(string_is((*row)->fidelity, "same") == !*(*row)->note, "%s", (*row)->name);
    }
  }
  cr_expect_leq(tables.needs.rows.count, 32, "BuildNeeds.links has a bit for each row");
}

Test(buildfiles, a_newer_or_broken_table_is_refused) {
  BuildTable table = {0};
  cr_expect_str_eq(
      build_table_parse(arena, text_of("cu2hip-build\t2\nname\n"), DEFAULT_ROCM, &table),
      "not a build table of version 1");
  cr_expect_str_eq(
      build_table_parse(arena, text_of("cu2hip-build\t1\nname\thip\na\n"), DEFAULT_ROCM, &table),
      "line 3 does not have 2 cells");
}

Test(buildfiles, make_words_keep_references_and_quotes_whole) {
  cr_expect_str_eq(joined(make_words(arena, text_of("a $(f b,c)d \\\n \"e f\";g 2>&1"))),
                   "[a][$(f b,c)d][\"e f\"][;][g][2>&1]");
}

Test(buildfiles, make_tells_assignments_rules_and_recipes_apart) {
  const MakeStatements read =
      make_parse(arena, text_of("export A ::= b:c # d\n$(X:.c=.o): e\n\t@f = g\nh: I += j\n"));
  cr_assert_eq(read.count, 4);
  cr_expect(read.items[0].exports && text_is(read.items[0].left, "A") &&
            text_is(read.items[0].right, "b:c"));
  cr_expect(read.items[1].kind == MAKE_RULE && text_is(read.items[1].left, "$(X:.c=.o)"));
  cr_expect(read.items[2].kind == MAKE_RECIPE && text_is(read.items[2].line, "f = g") &&
            text_is(read.items[2].right, "e"));
  cr_expect(read.items[3].kind == MAKE_ASSIGNMENT && text_is(read.items[3].left, "I"));
}

Test(buildfiles, cmake_reads_brackets_comments_and_blocks) {
  const Text text = text_of(
      "IF (a AND (b))\n  set(c \"d) \\\" e\" [=[f]] )]=] # g)\n h=\"i j\")\nendif()\n#[[k()]] l()");
  const CmakeCommands read = cmake_parse(arena, text);
  cr_assert_eq(read.count, 4);
  cr_expect_str_eq(joined(read.items[0].arguments), "[a][AND][b]");
  cr_expect_str_eq(joined(read.items[1].arguments), "[c][\"d) \\\" e\"][[=[f]] )]=]][h=\"i j\"]");
  cr_expect_eq(read.items[1].outermost, text.data);
  cr_expect_eq(read.items[3].outermost, read.items[3].name.data);
}

Test(buildfiles, only_the_toolkits_folders_are_roots) {
  cr_expect_eq(toolkit_root_length(text_of("/usr/local/cuda-12.8/lib64")),
               strlen("/usr/local/cuda-12.8"));
  cr_expect_eq(toolkit_root_length(text_of("/opt/sdk/cuda/11.2/include")),
               strlen("/opt/sdk/cuda/11.2"));
  cr_expect_eq(toolkit_root_length(text_of("/usr/local/cudamatrix/include")), 0);
  cr_expect_eq(toolkit_root_length(text_of("/home/me/project/cuda/include")), 0);
}
