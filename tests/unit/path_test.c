// These tests join, compare and match paths.
#include "support/path.h"

#include <criterion/criterion.h>

Test(path, join_resolves_dots) {
  Arena *const arena = arena_create();
  cr_assert_str_eq(path_join(arena, "/a/b", "../c/./d.h"), "/a/c/d.h");
  cr_assert_str_eq(path_join(arena, "/a", "../../b"), "/b");
  cr_assert_str_eq(path_join(arena, "a", "../../b"), "../b");
  cr_assert_str_eq(path_join(arena, "a", "/b//c/"), "/b/c");
  cr_assert_str_eq(path_join(arena, "a", ".."), ".");
  arena_destroy(arena);
}

Test(path, relative_climbs_to_the_common_folder) {
  Arena *const arena = arena_create();
  cr_assert_str_eq(path_relative(arena, "/a/b/c.h", "/a/bc/d"), "../../b/c.h");
  cr_assert_str_eq(path_relative(arena, "/a/c.h", "/"), "a/c.h");
  cr_assert_str_eq(path_relative(arena, "x/c.h", "."), "x/c.h");
  cr_assert_str_eq(path_relative(arena, "x/c.h", "y/z"), "../../x/c.h");
  cr_assert_str_eq(path_relative(arena, "/a", "/a"), ".");
  arena_destroy(arena);
}

Test(path, globs_match_as_in_gitignore) {
  cr_assert(path_matches("*.cu", "src/a.cu"));
  cr_assert(path_matches("vendor", "src/vendor/a.cu"));
  cr_assert(path_matches("vendor/", "src/vendor/a.cu"));
  cr_assert(path_matches("src/**/a.cu", "src/a.cu"));
  cr_assert(path_matches("src/**/a.cu", "src/x/y/a.cu"));
  cr_assert(path_matches("./src/*", "src/x/a.cu"));
  cr_assert_not(path_matches("src/*.cu", "src/x/a.cu"));
  cr_assert_not(path_matches("/vendor", "src/vendor/a.cu"));
  cr_assert_not(path_matches("*.cu", "src/a.cuh"));
}
