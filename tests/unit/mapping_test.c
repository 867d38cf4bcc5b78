// These tests read mapping tables, lay them over one another and look names up in them.
#include "mapping/index.h"
#include "mapping/mapping.h"
#include "support/encoding.h"

#include <criterion/criterion.h>

#define START "cu2hip-mappings\t1\n"

static Arena *arena;

static void create_arena(void) {
  arena = arena_create();
}

static void destroy_arena(void) {
  arena_destroy(arena);
}

TestSuite(mapping, .init = create_arena, .fini = destroy_arena);

static const Mappings *load(Text base, const char *overlay) {
  MappingTable table = {.arena = arena};
  StringList errors = {0};
  table_parse(&table, "base.tsv", base, LAYER_DERIVED, &errors);
  table_parse(&table, "over.tsv", text_of(overlay), LAYER_ADAPTERS, &errors);
  cr_assert_eq(errors.count, 0, "%s", errors.count ? errors.items[0] : "");
  return index_build(&table);
}

static const char *errors_of(const char *content) {
  MappingTable table = {.arena = arena};
  StringList errors = {0};
  table_parse(&table, "t.tsv", text_of(content), LAYER_USER, &errors);
  Buffer all = {.arena = arena};
  array_each (const char *const, error, &errors) {
    buffer_format(&all, "%s\n", *error);
  }
  return buffer_text(&all).data;
}

static MappingChoice choose(const Mappings *mappings, const char *name, MappingQuery query) {
  return mapping_choose(mapping_find(mappings, text_of(name)), &query);
}

static bool uses_only(const void *context, Text name) {
  return text_is(name, context);
}

Test(mapping, every_way_to_save_a_table_reads_the_same) {
  const Text with_mark =
      text_of(UTF8_BYTE_ORDER_MARK START "name\thip\tnote\ncudaA\thipA\tone, \"two\"\n");
  const Text variants[] = {
      with_mark,
      encoding_encode(arena, with_mark, ENCODING_UTF16_LITTLE),
      encoding_encode(arena, with_mark, ENCODING_UTF16_BIG),
      text_of("cu2hip-mappings\t1\r\nname\thip\tnote\r\ncudaA\thipA\tone, \"two\"\r\n"),
      text_of("cu2hip-mappings\t1\rname\thip\tnote\rcudaA\thipA\tone, \"two\""),
      text_of("# c\n\ncu2hip-mappings\t1\t\t\nname\thip\tnote\t\n\t\t\n"
              " cudaA \thipA\t\"one, \"\"two\"\"\"\t\t\n"),
      text_of(START "NAME\tHip\t# why\tKind\tnote\ncudaA\thipA\tours\tFUNCTION\tone, \"two\"\n"),
      text_of(START "note\thip\tname\trule\none, \"two\"\thipA\tcudaA\n"),
  };
  for (size_t i = 0; i < countof(variants); i++) {
    const MappingEntry *const entry = mapping_find(load(variants[i], START), text_of("cudaA"));
    cr_assert(entry && entry->row_count == 1, "variant %zu", i);
    cr_assert_str_eq(entry->rows->hip, "hipA");
    cr_assert_str_eq(entry->rows->note, "one, \"two\"");
  }
}

Test(mapping, a_bad_table_gets_its_file_line_and_cause) {
  static const char *const CASES[][2] = {
      {"", "t.tsv:1: a mapping table starts with"},
      {"cu2hip-mappings\t2\n", "t.tsv:1: the table has format 2"},
      {"cu2hip-mappings\tone\n", "t.tsv:1: 'one' is not a format version"},
      {START "name\thips\n", "t.tsv:2: unknown column 'hips'"},
      {START "hip\n", "t.tsv:2: the table needs a 'name' column"},
      {START "name\tname\n", "t.tsv:2: the column 'name' is named twice"},
      {START "library\n", "t.tsv:2: 'library' needs a name"},
      {START "name\thip\ncudaA hipA\n", "t.tsv:3: the name 'cudaA hipA' has a ' ' in it: cells"},
      {START "name\thip\n\thipA\n", "t.tsv:3: the row has no name"},
      {START "name\thip\na\tb\tc\n", "t.tsv:3: the row has more cells"},
      {START "name\tkind\na\tfunc\n", "t.tsv:3: unknown kind 'func'"},
      {START "name\tkind\na\tmember\n", "t.tsv:3: a member goes by its struct's name"},
      {START "name\tfidelity\na\tgood\n", "t.tsv:3: unknown fidelity 'good'"},
      {START "name\tfidelity\na\tdiffers\n", "t.tsv:3: a row that differs needs a note"},
      {START "name\twhen\na\twarp=64\n", "t.tsv:3: unknown condition 'warp=64'"},
      {START "name\twhen\na\targs=2|40\n", "t.tsv:3: '40' is not a number of arguments"},
      {START "name\trocm\na\t6.2\n", "t.tsv:3: '6.2' is not a range"},
      {START "name\trocm\na\t7.0..6.2\n", "t.tsv:3: the range '7.0..6.2' holds no release"},
      {START "name\tsince\na\tnew\n", "t.tsv:3: 'new' is not a version"},
      {START "name\thip\r\na\tb\r\n# c\r\na\tc\r\n", "t.tsv:5: line 3 already maps a"},
      {START "name\tkind\na\tx\nb\ty\n", "\nt.tsv:4: unknown kind 'y'"},
  };
  for (size_t i = 0; i < countof(CASES); i++) {
    const char *const errors = errors_of(CASES[i][0]);
    cr_expect(strstr(errors, CASES[i][1]), "wanted %s\ngot %s", CASES[i][1], errors);
  }
}

Test(mapping, an_overlay_wins_only_where_it_applies) {
  const Mappings *const mappings =
      load(text_of(START "library\tblas\tcuBLAS\thipBLAS\n"
                         "name\tkind\twhen\tsince\thip\theader\n"
                         "f\tdevice\t-\t<=11.8\tplain\tf.h\nf\tdevice\troc\t<=11.8\troc\tr.h\n"),
           START "name\twhen\trocm\thip\n"
                 "f\targs=2|3\t-\ttwo\nf\targs=2,warp=native\t-\tnative\n"
                 "f\t-\t..6.2\told\nf\tuses=x|y\t-\tused\n");
  const Version rocm = VERSION(7, 2);
  const struct {
    MappingQuery query;
    const char *hip;
  } cases[] = {
      {{.rocm = rocm, .argument_count = -1}, "plain"},
      {{.rocm = rocm, .argument_count = 40}, "plain"},
      {{.rocm = rocm, .roc = true}, "roc"},
      {{.rocm = rocm, .argument_count = 3}, "two"},
      {{.rocm = rocm, .argument_count = 2, .warp_native = true}, "native"},
      {{.rocm = VERSION(6, 1)}, "old"},
      {{.rocm = VERSION(6, 2)}, "plain"},
      {{.rocm = rocm, .uses = uses_only, .context = "y"}, "used"},
      {{.rocm = rocm, .uses = uses_only, .context = "z"}, "plain"},
  };
  for (size_t i = 0; i < countof(cases); i++) {
    cr_expect_str_eq(choose(mappings, "f", cases[i].query).row->hip, cases[i].hip);
  }
  const MappingRow *const row = choose(mappings, "f", (MappingQuery){.rocm = VERSION(5, 7)}).row;
  cr_assert(row->kind == KIND_DEVICE && row->cuda_since == 1108 && row->cuda_since_or_earlier);
  cr_assert_str_eq(row->header, "f.h");
  cr_assert_str_eq(row->library->amd, "hipBLAS");
}

Test(mapping, versions_decide_what_is_known_and_available) {
  const Mappings *const mappings =
      load(text_of(START "name\tsince\tremoved\trocm\tfidelity\n"
                         "new\t12.4\t-\t6.4..\nold\t<=11.8\t13.0\t..7.0\nlost\t-\t-\t-\tnone\n"),
           START);
  cr_assert(choose(mappings, "new", (MappingQuery){.rocm = 604, .cuda = 1204}).available);
  cr_assert_null(choose(mappings, "new", (MappingQuery){.rocm = 604, .cuda = 1202}).row);
  cr_assert(choose(mappings, "old", (MappingQuery){.rocm = 604, .cuda = 1002}).available);
  cr_assert_null(choose(mappings, "old", (MappingQuery){.rocm = 604, .cuda = 1300}).row);
  const MappingChoice unavailable[] = {choose(mappings, "new", (MappingQuery){.rocm = 603}),
                                       choose(mappings, "old", (MappingQuery){.rocm = 700}),
                                       choose(mappings, "lost", (MappingQuery){.rocm = 702})};
  for (size_t i = 0; i < countof(unavailable); i++) {
    cr_assert(unavailable[i].row && !unavailable[i].available);
  }
}

Test(mapping, prefixes_headers_and_members_have_their_own_lookups) {
  const Mappings *const mappings =
      load(text_of(START "name\tkind\thip\ncu\tprefix\thip\ncublas\tprefix\thipblas\n"
                         "cub/\theader-prefix\tall.h\ncub/a.cuh\theader\ta.h\n"
                         "A::x\tmember\ty\nB::x\tmember\tz\n"),
           START);
  cr_assert_str_eq(mapping_find_prefix(mappings, text_of("cublasX"))->rows->hip, "hipblas");
  cr_assert_str_eq(mapping_find_prefix(mappings, text_of("cubla"))->rows->hip, "hip");
  cr_assert_null(mapping_find_prefix(mappings, text_of("c")));
  cr_assert_null(mapping_find(mappings, text_of("cublas")));
  cr_assert_null(mapping_find(mappings, text_of("")));
  cr_assert_str_eq(mapping_find_header(mappings, text_of("cub/a.cuh"))->rows->hip, "a.h");
  cr_assert_str_eq(mapping_find_header(mappings, text_of("cub/b.cuh"))->rows->hip, "all.h");
  cr_assert_eq(mapping_find_member(mappings, text_of("x"))->row_count, 2);
  cr_assert_null(mapping_find(mappings, text_of("x")));
  cr_assert_str_eq(mapping_find(mappings, text_of("B::x"))->rows->hip, "z");
  cr_assert_eq(mapping_entry_count(mappings), 6);
}

Test(mapping, a_release_that_was_not_checked_is_available_but_unproven) {
  const Mappings *const mappings = load(text_of(START "name\trocm\nf\t<=6.4..\n"), START);
  const MappingChoice between = choose(mappings, "f", (MappingQuery){.rocm = VERSION(6, 2)});
  cr_assert(between.available && mapping_is_unproven(between.row, VERSION(6, 2)));
  cr_assert_not(mapping_is_unproven(between.row, VERSION(6, 4)));
  cr_assert_not(choose(mappings, "f", (MappingQuery){.rocm = VERSION(5, 7)}).available);
}

Test(mapping, a_project_moves_to_a_roc_library_as_a_whole_or_not_at_all) {
  const Mappings *const mappings = mapping_open(arena, NULL, NULL);
  MappingQuery query = {
      .rocm = VERSION(7, 2), .argument_count = -1, .roc = true, .uses = uses_only};
  query.context = "cublasSgemm";
  cr_assert_str_eq(choose(mappings, "cublasHandle_t", query).row->hip, "rocblas_handle");
  static const char *const BARS[] = {"cublasSgetrfBatched", "cusolverDnHandle_t"};
  for (size_t i = 0; i < countof(BARS); i++) {
    query.context = BARS[i];
    cr_assert_str_eq(choose(mappings, "cublasHandle_t", query).row->hip, "hipblasHandle_t");
  }
}
