// These tests read INI files as people write them, with comments, continued lines and any line
// ends.
#include "support/ini_file.h"

#include <criterion/criterion.h>

static Arena *arena;

static void set_up(void) {
  arena = arena_create();
}

static void tear_down(void) {
  arena_destroy(arena);
}

TestSuite(ini_file, .init = set_up, .fini = tear_down);

// Each setting as "LINE:SECTION.KEY=VALUE;", or "bad LINE".
static const char *parsed(const char *text) {
  IniSettings settings = {0};
  const unsigned bad_line = ini_file_parse(arena, text_of(text), "#;", &settings);
  Buffer out = {.arena = arena};
  array_each (const IniSetting, setting, &settings) {
    buffer_format(&out, "%u:%s.%s=%s;", setting->line, setting->section, setting->key,
                  setting->value);
  }
  return bad_line ? string_format(arena, "bad %u", bad_line) : buffer_text(&out).data;
}

Test(ini_file, have_their_section_and_line_with_any_line_end) {
  const char *const expected = "1:.a=1;4:check.fail-on=note;";
  cr_expect_str_eq(parsed("a = 1\n\n[Check]\nFail_On: note\n"), expected);
  cr_expect_str_eq(parsed("a = 1\r\n\r\n[ check ]\r\nfail-on=note"), expected);
  cr_expect_str_eq(parsed("a\xc2\xa0=\xc2\xa0"
                          "1\r\r[check]\rfail-on = note\r"),
                   expected);
}

Test(ini_file, comments_end_a_line_outside_quotes) {
  cr_expect_str_eq(parsed("# x\n; y\na = b#c # d\ne = \"f # g\" ; h\n"),
                   "3:.a=b#c;4:.e=\"f # g\";");
}

Test(ini_file, only_a_deeper_line_continues_a_value) {
  cr_expect_str_eq(parsed("[s]\n  a = 1\n  b =\n    X=2\n    # no\n    [y]\n  c = 3\n"),
                   "2:s.a=1;3:s.b=X=2\n[y];7:s.c=3;");
}

Test(ini_file, a_line_may_be_of_any_length) {
  const char *const value = string_format(arena, "%05000d", 7);
  cr_expect_str_eq(parsed(string_format(arena, "#%s\na = %s\nb = 1\n", value, value)),
                   string_format(arena, "2:.a=%s;3:.b=1;", value));
}

Test(ini_file, the_first_bad_line_is_named) {
  cr_expect_str_eq(parsed("a = 1\nwords\n[open\n"), "bad 2");
  cr_expect_str_eq(parsed("a = 1\n[open\n"), "bad 2");
}

Test(ini_file, lists_split_outside_quotes_and_brackets) {
  const StringList items = ini_file_split(arena, "a b, \"c,d\",\nF(x,y)=x, S=\"1,2\",", true);
  cr_assert_eq(items.count, 4);
  cr_expect_str_eq(items.items[0], "a b");
  cr_expect_str_eq(items.items[1], "c,d");
  cr_expect_str_eq(items.items[2], "F(x,y)=x");
  cr_expect_str_eq(items.items[3], "S=\"1,2\"");
  cr_expect_str_eq(ini_file_split(arena, "-Wl,-z\n-g", false).items[0], "-Wl,-z");
}
