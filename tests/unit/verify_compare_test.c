// These tests compare a program's output with its record, exactly and with tolerances.
#include "verify/compare.h"

#include <criterion/criterion.h>

static Arena *arena;

static void start(void) {
  arena = arena_create();
}

static void finish(void) {
  arena_destroy(arena);
}

TestSuite(verify_compare, .init = start, .fini = finish);

static const char *difference(Comparison comparison, const char *expected, const char *actual) {
  const char *const found = compare_outputs(arena, &comparison, text_of(expected), text_of(actual));
  return found ? found : "";
}

static bool agree(Comparison comparison, const char *expected, const char *actual) {
  return !*difference(comparison, expected, actual);
}

Test(verify_compare, is_exact_by_default) {
  cr_assert(agree((Comparison){0}, "a 1.5\n\nb\n", "a 1.5\n\nb\n"));
  cr_assert_not(agree((Comparison){0}, "1.5\n", "1.50\n"));
  cr_assert_not(agree((Comparison){0}, "a b\n", "a  b\n"));
}

Test(verify_compare, names_the_first_difference) {
  cr_assert_str_eq(difference((Comparison){0}, "a\nb\n", "a\nc\n"),
                   "line 2: expected \"b\", got \"c\"");
  cr_assert_str_eq(difference((Comparison){0}, "a\n", ""),
                   "line 1: expected \"a\", got no more output");
  cr_assert_str_eq(difference((Comparison){0}, "a\n", "a\nb\n"),
                   "line 2: expected no more output, got \"b\"");
}

Test(verify_compare, relative_tolerance_scales_with_the_number) {
  const Comparison loose = {.relative = 1e-3};
  cr_assert(agree(loose, "x=1000.0, y=2.5e+10\n", "x=1000.9, y=2.501e+10\n"));
  cr_assert(agree(loose, "1\n", "0.9999\n"));
  cr_assert_not(agree(loose, "1.0\n", "1.002\n"));
  cr_assert_not(agree(loose, "1.0\n", "-1.0\n"));
  cr_assert_not(agree(loose, "1.0\n", "nan\n"));
  cr_assert_not(agree(loose, "x=1.0\n", "y=1.0\n"));
  cr_assert_not(agree(loose, "1.0\n", "1.0 2.0\n"));
}

Test(verify_compare, absolute_tolerance_takes_the_last_digit_and_padding) {
  const Comparison loose = {.absolute = 0.001};
  cr_assert(agree(loose, "0.104 -0.000\n", "0.105  0.001\n"));
  cr_assert_not(agree(loose, "0.104\n", "0.106\n"));
}

Test(verify_compare, counts_and_checksums_stay_exact) {
  const Comparison loose = {.relative = 0.1};
  cr_assert_not(agree(loose, "4007144013\n", "4007144014\n"));
  cr_assert_not(agree(loose, "100e1\n", "101e1\n"));
}

Test(verify_compare, ignored_lines_may_be_on_either_side) {
  Comparison timings = {0};
  array_push(arena, &timings.ignored, "[0-9]+ ms$");
  cr_assert(agree(timings, "took 5 ms\n7\n", "7\ntook 9 ms\nagain 1 ms\n"));
  cr_assert_not(agree(timings, "took 5 ms\n7\n", "took 5 ms\n8\n"));
}

Test(verify_compare, bytes_after_a_nul_count) {
  const Comparison loose = {.relative = 0.1};
  cr_assert_not_null(compare_outputs(arena, &loose, (Text){"a\0b", 3}, (Text){"a\0c", 3}));
}
