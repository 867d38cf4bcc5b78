// These tests give each output format awkward bytes, and check that they stay text.
#include "report/escape.h"

#include <criterion/criterion.h>

#define BAD "\xef\xbf\xbd"

static Arena *arena;

static void set_up(void) {
  arena = arena_create();
}

static void tear_down(void) {
  arena_destroy(arena);
}

TestSuite(escape, .init = set_up, .fini = tear_down);

static const char *escaped(void (*add)(Buffer *, Text), const char *input) {
  Buffer out = {.arena = arena};
  add(&out, text_of(input));
  return buffer_text(&out).data;
}

Test(escape, keeps_characters_of_every_length) {
  const char *const text = "a\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80\n";
  cr_assert_str_eq(escape_utf8(arena, text_of(text)).data, text);
  cr_assert_eq(escape_character_count(text_of(text)), 5);
}

Test(escape, replaces_each_byte_of_no_character) {
  static const char *const CASES[][2] = {
      {"caf\xe9", "caf" BAD},                // Latin-1
      {"\xe2\x82", BAD BAD},                 // cut short
      {"\xc0\xaf", BAD BAD},                 // overlong
      {"\xe0\x80\xaf", BAD BAD BAD},         // overlong
      {"\xed\xa0\x80", BAD BAD BAD},         // a surrogate
      {"\xf4\x90\x80\x80", BAD BAD BAD BAD}, // beyond U+10FFFF
  };
  for (size_t i = 0; i < countof(CASES); i++) {
    cr_expect_str_eq(escape_utf8(arena, text_of(CASES[i][0])).data, CASES[i][1], "case %zu", i);
  }
  cr_expect_str_eq(escape_utf8(arena, (Text){"a\0b", 3}).data, "a" BAD "b");
}

Test(escape, a_line_has_no_control_characters) {
  cr_assert_str_eq(escape_line(arena, text_of("a\n\x1b[2J\xc2\x9b\tb")),
                   "a" BAD BAD "[2J" BAD "\tb");
}

Test(escape, html_has_no_markup) {
  cr_assert_str_eq(escaped(escape_add_html, "<a b=\"&'>"), "&#60;a b=&#34;&#38;&#39;&#62;");
}

Test(escape, a_csv_cell_is_no_formula) {
  cr_expect_str_eq(escaped(escape_add_csv, "=1+1"), "\"'=1+1\"");
  cr_expect_str_eq(escaped(escape_add_csv, "a,\"b\""), "\"a,\"\"b\"\"\"");
  cr_expect_str_eq(escaped(escape_add_csv, ""), "\"\"");
}

Test(escape, a_uri_path_keeps_only_its_slashes) {
  cr_assert_str_eq(escaped(escape_add_uri_path, "a b/c:#%\xe9.cu"), "a%20b/c%3A%23%25%E9.cu");
}
