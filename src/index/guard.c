// Turns a guard row of the tables into its kind, its HIP macro and its value.
#include "index/guard.h"

#include "lex/condition.h"

#include <ctype.h>

bool guard_read(const Token *token, const Options *options, Guard *guard) {
  const MappingRow *row = NULL;
  for (size_t i = 0; token->entry && i < token->entry->row_count && !row; i++) {
    row = token->entry->rows[i].kind == KIND_GUARD ? &token->entry->rows[i] : NULL;
  }
  if (!row) {
    return false;
  }
  *guard = (Guard){.row = row};
  Text meaning = text_of(row->hip);
  text_split(&meaning, ' ', &guard->hip);

  const Version cuda = options->cuda ? options->cuda : DEFAULT_CUDA;
  const struct {
    const char *word;
    GuardKind kind;
    unsigned value;
  } meanings[] = {
      {"compiler", GUARD_COMPILER, 0},
      {"arch", GUARD_ARCH, 0},
      {"capability", GUARD_VERSION, guard_arch(options->compute_capability)},
      {"hip", GUARD_HIP, 0},
      {"hip-side", GUARD_HIP_SIDE, 0},
      {"absent", GUARD_ABSENT, 0},
      {"packed", GUARD_VERSION, VERSION_MAJOR(cuda) * 1000 + VERSION_MINOR(cuda) * 10},
      {"major", GUARD_VERSION, VERSION_MAJOR(cuda)},
      {"minor", GUARD_VERSION, VERSION_MINOR(cuda)},
      {"wide", GUARD_VERSION, VERSION_MAJOR(cuda) * 10000 + VERSION_MINOR(cuda) * 100},
  };
  for (size_t i = 0; i < countof(meanings); i++) {
    if (text_is(meaning, meanings[i].word)) {
      guard->kind = meanings[i].kind;
      guard->value = meanings[i].value;
    }
  }
  if (meaning.length > 0 && isdigit((unsigned char)meaning.data[0])) {
    guard->kind = GUARD_VERSION;
    guard->value = (unsigned)strtoul(meaning.data, NULL, 10);
  }
  return !text_is(meaning, "if-tested") || condition_tests_definition(token);
}

unsigned guard_arch(Version compute_capability) {
  return VERSION_MAJOR(compute_capability) * 100 + VERSION_MINOR(compute_capability) * 10;
}
