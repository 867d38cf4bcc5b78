// A macro that the file sets by itself, as in `#define DEBUG 0`, is not settled: people switch
// those, and the other branch must be translated as carefully as this one.
#include "index/settled.h"

typedef struct {
  MacroState state;
  bool is_settled;
} Macro;

static const MacroState UNDEFINED = {TRUTH_NO, true, 0};

static MacroState defined_as(Text value) {
  char *end = NULL;
  const int64_t number = value.length ? strtoll(value.data, &end, 0) : 0;
  return (MacroState){TRUTH_YES, end == value.data + value.length, number};
}

static bool is_given(const Options *options, Text name, MacroState *state) {
  bool found = false;
  array_each (const char *const, define, &options->defines) {
    Text value = text_of(*define);
    Text given = {0};
    if (text_split(&value, '=', &given) && text_equal(given, name)) {
      *state = defined_as(strchr(*define, '=') ? value : text_of("1"));
      found = true;
    }
  }
  array_each (const char *const, undefine, &options->undefines) {
    if (text_is(name, *undefine)) {
      *state = UNDEFINED;
      found = true;
    }
  }
  return found;
}

static bool is_missing_header(const Settled *settled, const Token *header) {
  const MappingEntry *const entry =
      header->start[0] == '<' && header->length > 2
          ? mapping_find_header(settled->mappings,
                                text_slice(token_text(header), 1, header->length - 1))
          : NULL;
  const MappingChoice choice =
      mapping_choose(entry, &(MappingQuery){.rocm = settled->options->rocm, .argument_count = -1});
  return choice.row && !choice.available;
}

bool settled_look_up(Settled *settled, const Token *name, MacroState *state) {
  const Macro *const macro = map_get(&settled->macros, token_text(name));
  *state = macro ? macro->state : UNDEFINED;
  const bool is_settled = name->kind == TOKEN_HEADER ? is_missing_header(settled, name)
                          : macro                    ? macro->is_settled
                                  : is_given(settled->options, token_text(name), state);
  settled->was_used |= is_settled;
  return is_settled;
}

void settled_note_macro(Settled *settled, const Directive *directive, Truth is_read,
                        bool by_settled_test) {
  const Token *const name = directive->hash + 2;
  if (name->kind != TOKEN_NAME || (is_read == TRUTH_NO && !by_settled_test)) {
    return;
  }
  void **const slot = map_slot(settled->arena, &settled->macros, token_text(name));
  if (!*slot) {
    Macro *const first = *slot = arena_new(settled->arena, Macro, 1);
    first->state = UNDEFINED;
    is_given(settled->options, token_text(name), &first->state);
  }
  Macro *const macro = *slot;
  macro->is_settled = by_settled_test;
  if (is_read == TRUTH_UNKNOWN) {
    macro->state = (MacroState){TRUTH_UNKNOWN, false, 0};
  } else if (is_read == TRUTH_YES && directive->kind == DIRECTIVE_UNDEF) {
    macro->state = UNDEFINED;
  } else if (is_read == TRUTH_YES) {
    macro->state = name + 2 == directive->end ? defined_as(token_text(name + 1))
                                              : (MacroState){TRUTH_YES, false, 0};
  }
}
