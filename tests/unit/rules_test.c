// Translates each fixture of tests/rules, and compares the result with its folder `expected`. With
// UPDATE_EXPECTED set in the environment, it writes that folder first.
#include "rules/list.h"
#include "sample.h"
#include "support/file.h"
#include "support/path.h"

#include <criterion/criterion.h>

// `unchanged` is what is expected where the folder has no such file.
static void expect_file(Arena *arena, const char *folder, const char *name, Text unchanged,
                        Text found) {
  const char *const path = string_format(arena, "%s/expected/%s", folder, name);
  if (getenv("UPDATE_EXPECTED") && !text_equal(unchanged, found)) {
    cr_assert_eq(file_make_folders(path_folder(arena, path)), 0);
    cr_assert_eq(file_write(path, found, 0644), 0);
  }
  Text expected;
  sample_expect_same(
      arena, path, file_read(arena, path, SIZE_MAX, &expected) == 0 ? expected : unchanged, found);
}

static void check_fixture(Arena *arena, const char *folder) {
  const Sample input = sample_read(arena, folder);
  const Sample once = sample_translate(arena, &input);
  const Sample twice = sample_translate(arena, &once);
  if (getenv("UPDATE_EXPECTED")) {
    file_remove_tree(path_join(arena, folder, "expected"));
  }
  for (size_t i = 0; i < input.files.count; i++) {
    const SampleFile *const file = &once.files.items[i];
    expect_file(arena, folder, file->name, input.files.items[i].text, file->text);
    sample_expect_same(arena, string_format(arena, "%s/%s, translated again,", folder, file->name),
                       file->text, twice.files.items[i].text);
  }
  expect_file(arena, folder, "findings.txt", text_of(""), sample_findings(arena, &once));
}

Test(rules, each_fixture_gives_what_is_expected_and_a_second_pass_changes_nothing) {
  Arena *const arena = arena_create();
  const StringList folders = sample_folders(arena, FIXTURES);
  array_each (const char *const, folder, &folders) {
    check_fixture(arena, *folder);
  }
  arena_destroy(arena);
}

Test(rules, an_edit_that_is_said_to_suit_cuda_names_nothing_of_hip) {
  Arena *const arena = arena_create();
  const StringList folders = sample_folders(arena, FIXTURES);
  size_t seen = 0;
  array_each (const char *const, folder, &folders) {
    const Sample sample = sample_read(arena, *folder);
    Port *const port = sample_run(arena, &sample);
    array_each (ProjectFile *const, file, &port->project.files) {
      array_each (const Edit, edit, &(*file)->changes.edits) {
        const bool names_hip = strstr(edit->text, "hip") || strstr(edit->text, "HIP");
        // --keep-cuda refuses --rename.
        cr_expect(!edit->suits_cuda || !names_hip || sample.options.rename, "%s: %s", *folder,
                  edit->text);
        seen += edit->suits_cuda;
      }
    }
    port_destroy(port);
  }
  cr_expect_gt(seen, 0);
  arena_destroy(arena);
}

Test(rules, each_rule_has_a_fixture_that_expects_something) {
  Arena *const arena = arena_create();
  for (size_t i = 0; i < RULE_COUNT; i++) {
    const char *const folder = string_format(arena, FIXTURES "/%s/expected", RULES[i]->name);
    cr_expect(file_is_folder(folder), "there is no %s", folder);
  }
  arena_destroy(arena);
}
