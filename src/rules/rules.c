#include "rules/rules.h"

// In the order in which they run. Renames come first, so that later rules can move renamed text.
// clang-format off
#define EACH_RULE(X) \
  X(FLAWS_RULE) \
  X(INCLUDES_RULE) \
  X(NAMES_RULE) \
  X(TAKEN_NAMES_RULE) \
  X(NAMESPACES_RULE) \
  X(MEMBERS_RULE) \
  X(GUARDS_RULE) \
  X(PASTES_RULE) \
  X(ARGUMENTS_RULE) \
  X(HANDLES_RULE) \
  X(IMAGE_HANDLES_RULE) \
  X(LABELS_RULE) \
  X(MERGED_TYPES_RULE) \
  X(NUMBERING_RULE) \
  X(LITERALS_RULE) \
  X(RUNTIME_SOURCE_RULE) \
  X(OWN_BINDING_RULE) \
  X(CAVEATS_RULE) \
  X(WARP_OVERLOADS_RULE) \
  X(WARP_NATIVE_RULE) \
  X(WARP_LOCKSTEP_RULE) \
  X(WARP_ROLES_RULE) \
  X(TORCH_WARPS_RULE) \
  X(SHIFTS_RULE) \
  X(PTX_RULE) \
  X(KEYWORDS_RULE) \
  X(STANDARD_CALLS_RULE) \
  X(INDICES_RULE) \
  X(DIMENSIONS_RULE) \
  X(VECTOR_INIT_RULE) \
  X(GENERIC_VECTORS_RULE) \
  X(SHARED_OBJECTS_RULE) \
  X(RANDOM_STATES_RULE) \
  X(TARGETS_RULE) \
  X(BESSEL_RULE) \
  X(SYNC_LIMITS_RULE) \
  X(OWN_OVERLOADS_RULE) \
  X(OWN_OPERATORS_RULE) \
  X(LAUNCH_BOUNDS_RULE) \
  X(UNROLL_RULE) \
  X(SIZED_AT_RUN_TIME_RULE) \
  X(NARROWING_RULE) \
  X(DEPENDENT_NAMES_RULE) \
  X(REDECLARATIONS_RULE) \
  X(MISPLACED_MARKS_RULE) \
  X(HOST_CALLS_RULE) \
  X(POINTER_CASTS_RULE) \
  X(INSTANCES_RULE) \
  X(CASE_SCOPES_RULE) \
  X(NULL_ORDER_RULE) \
  X(ARCH_TWINS_RULE) \
  X(DEVICE_LAUNCH_RULE) \
  X(ATOMIC_TYPES_RULE) \
  X(HALF_CONVERSIONS_RULE) \
  X(SPLIT_BARRIER_RULE) \
  X(ALIGNAS_RULE) \
  X(MISSING_RETURN_RULE) \
  X(ARGUMENT_ORDER_RULE) \
  X(LAUNCHES_RULE)

// clang-format on

#define DECLARE(name) extern const Rule name;
#define ADDRESS(name) &(name),
EACH_RULE(DECLARE)
DECLARE(IGNORE_RULE) // It drops findings of the others, so it stays last.
static const Rule *const RULES[] = {EACH_RULE(ADDRESS) ADDRESS(IGNORE_RULE)};

enum { RULE_COUNT = countof(RULES) };

typedef struct {
  bool wanted_by[RULE_COUNT];
} Word;

struct RuleSet {
  Map words; // word: Word
  // By a word's first and last byte, a bit for its length. It spares nearly every name a lookup.
  uint32_t lengths[128][32];
};

typedef ARRAY(const Token *) Tokens;

static uint32_t length_bit(size_t length) {
  return 1U << (length % 32);
}

const RuleSet *rules_prepare(Arena *arena) {
  RuleSet *const set = arena_new(arena, RuleSet, 1);
  for (size_t i = 0; i < RULE_COUNT; i++) {
    Text words = text_of(RULES[i]->words ? RULES[i]->words : "");
    for (Text text; text_split(&words, ' ', &text);) {
      if (text.length > 0) {
        void **const slot = map_slot(arena, &set->words, text);
        Word *const word = *slot = *slot ? *slot : arena_new(arena, Word, 1);
        word->wanted_by[i] = true;
        set->lengths[text.data[0] & 127][text.data[text.length - 1] & 31] |=
            length_bit(text.length);
      }
    }
  }
  return set;
}

static void find_words(const RuleSet *set, const RuleContext *context, Tokens *found) {
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->kind != TOKEN_NAME ||
        !(set->lengths[token->start[0] & 127][token->start[token->length - 1] & 31] &
          length_bit(token->length))) {
      continue;
    }
    const Word *const word = map_get(&set->words, token_text(token));
    for (size_t i = 0; word && i < RULE_COUNT; i++) {
      if (word->wanted_by[i]) {
        array_push(context->scratch, &found[i], token);
      }
    }
  }
}

void rules_run(const RuleSet *rules, RuleContext *context) {
  context->branches = branches_analyse(context->scratch, context->source, context->options);
  context->fences = fences_find(context->scratch, context->source);
  Tokens found[RULE_COUNT] = {0};
  find_words(rules, context, found);
  for (size_t i = 0; i < RULE_COUNT; i++) {
    for (size_t j = 0; j < found[i].count; j++) {
      RULES[i]->word(context, found[i].items[j]);
    }
    if (RULES[i]->file) {
      RULES[i]->file(context);
    }
  }
}
