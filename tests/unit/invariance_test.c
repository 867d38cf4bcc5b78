// What must make no difference to a translation, tried on the fixtures and the corpus. SEED in the
// environment chooses other changes.
#include "disguise.h"
#include "support/file.h"
#include "support/path.h"

#include <criterion/criterion.h>

enum { SHUFFLES = 3, PLAIN_FILES = 4 };

static unsigned seed(void) {
  const char *const given = getenv("SEED");
  return given ? (unsigned)strtoul(given, NULL, 10) : 1;
}

// Lines move, and messages quote names.
static Text rules_reported(Arena *arena, const Sample *sample) {
  Buffer lines = {.arena = arena};
  array_each (const char *const, finding, &sample->findings) {
    const char *const severity = strchr(*finding, ' ') + 1;
    buffer_format(&lines, "%.*s %s\n", (int)strcspn(severity, ":"), severity,
                  strrchr(*finding, '['));
  }
  return buffer_text(&lines);
}

static void expect_no_difference(const char *parent, unsigned kinds) {
  Arena *const arena = arena_create();
  const StringList folders = sample_folders(arena, parent);
  size_t changes = 0;
  array_each (const char *const, folder, &folders) {
    const Sample sample = sample_read(arena, *folder);
    const Sample expected = sample_translate(arena, &sample);
    Disguise disguise = disguise_make(arena, &sample, kinds, seed());
    const Sample found = sample_translate(arena, &disguise.sample);
    for (size_t i = 0; i < sample.files.count; i++) {
      sample_expect_same(arena, path_join(arena, *folder, sample.files.items[i].name),
                         disguise_strip(arena, &disguise, expected.files.items[i].text),
                         disguise_strip(arena, &disguise, found.files.items[i].text));
    }
    sample_expect_same(arena, string_format(arena, "what is reported in %s", *folder),
                       rules_reported(arena, &expected), rules_reported(arena, &found));
    changes += disguise.changes;
  }
  cr_expect_gt(changes, folders.count / 2, "the disguise has changed next to nothing");
  arena_destroy(arena);
}

Test(invariance, other_names_for_locals) {
  expect_no_difference(FIXTURES, DISGUISE_NAMES);
}

Test(invariance, aliases_for_types) {
  expect_no_difference(FIXTURES, DISGUISE_ALIASES);
}

Test(invariance, padding) {
  expect_no_difference(FIXTURES, DISGUISE_PADDING);
}

Test(invariance, an_unrelated_struct_with_the_same_names) {
  expect_no_difference(FIXTURES, DISGUISE_STRUCT);
}

// Each disguise costs a parse of every program.
Test(invariance, all_of_those_at_once_in_the_corpus) {
  expect_no_difference(CORPUS, DISGUISE_ALL);
}

static void expect_any_order(Arena *arena, const char *parent) {
  const StringList folders = sample_folders(arena, parent);
  array_each (const char *const, folder, &folders) {
    Sample sample = sample_read(arena, *folder);
    const Sample expected = sample_translate(arena, &sample);
    for (unsigned round = 1; round <= SHUFFLES; round++) {
      sample.shuffle = seed() * SHUFFLES + round;
      const Sample found = sample_translate(arena, &sample);
      for (size_t i = 0; i < sample.files.count; i++) {
        sample_expect_same(arena, path_join(arena, *folder, sample.files.items[i].name),
                           expected.files.items[i].text, found.files.items[i].text);
      }
      sample_expect_same(arena, string_format(arena, "what is reported in %s", *folder),
                         sample_findings(arena, &expected), sample_findings(arena, &found));
    }
  }
}

Test(invariance, the_order_of_the_rules_in_a_phase) {
  Arena *const arena = arena_create();
  expect_any_order(arena, FIXTURES);
  expect_any_order(arena, CORPUS);
  arena_destroy(arena);
}

// Each line of that fixture's unit stands by itself, and looks like something that a rule changes.
Test(invariance, cpp_with_no_cuda_comes_out_as_it_went_in) {
  Arena *const arena = arena_create();
  const Sample whole = sample_read(arena, FIXTURES "/no-cuda");
  unsigned state = seed();
  for (unsigned round = 0; round < PLAIN_FILES; round++) {
    Sample some = sample_copy(arena, &whole, string_format(arena, "PART_%u", round));
    Buffer text = {.arena = arena};
    for (Text rest = whole.files.items->text, line; text_split(&rest, '\n', &line);) {
      if (rand_r(&state) % 3 || text_starts_with(line, "#")) {
        buffer_format(&text, "%.*s\n", TEXT_ARGS(line));
      }
    }
    some.files.items->text = buffer_text(&text);
    const Sample found = sample_translate(arena, &some);
    sample_expect_same(arena, whole.folder, buffer_text(&text), found.files.items->text);
    sample_expect_same(arena, "what is reported", text_of(""), sample_findings(arena, &found));
  }
  arena_destroy(arena);
}
