// One pass over the tokens finds the words of all rules, and one over the trees their nodes.
#include "rules/rules.h"

#include "rules/list.h"
#include "rules/sites.h"
#include "rules/unanalysed.h"

// Places in RULES.
typedef ARRAY(uint8_t) Ranks;

typedef struct {
  Map ranks; // word: Ranks
  // By a word's first and last byte, a bit for its length. It spares nearly every token a lookup.
  uint32_t lengths[128][32];
} Words;

struct RuleSet {
  Words words;
  Words cues;
  Ranks order; // in which they run
};

static uint32_t length_bit(size_t length) {
  return 1U << (length % 32);
}

static void add_words(Arena *arena, Words *words, const char *list, uint8_t rank) {
  Text rest = text_of(list ? list : "");
  for (Text text; text_split(&rest, ' ', &text);) {
    if (text.length > 0) {
      void **const slot = map_slot(arena, &words->ranks, text);
      Ranks *const ranks = *slot = *slot ? *slot : arena_new(arena, Ranks, 1);
      if (ranks->count == 0 || ranks->items[ranks->count - 1] != rank) {
        array_push(arena, ranks, rank);
      }
      words->lengths[text.data[0] & 127][text.data[text.length - 1] & 31] |=
          length_bit(text.length);
    }
  }
}

static const Ranks *ranks_for(const Words *words, const Token *token) {
  static const Ranks NONE = {0};
  const bool may_be_known =
      token->length > 0 &&
      words->lengths[token->start[0] & 127][token->start[token->length - 1] & 31] &
          length_bit(token->length);
  const Ranks *const ranks = may_be_known ? map_get(&words->ranks, token_text(token)) : NULL;
  return ranks ? ranks : &NONE;
}

static uint8_t first_of_phase(uint8_t rank) {
  while (rank > 0 && RULES[rank - 1]->phase == RULES[rank]->phase) {
    rank--;
  }
  return rank;
}

const RuleSet *rules_prepare(Arena *arena, unsigned shuffle) {
  RuleSet *const set = arena_new(arena, RuleSet, 1);
  unsigned seed = shuffle;
  for (uint8_t rank = 0; rank < (uint8_t)RULE_COUNT; rank++) {
    add_words(arena, &set->words, RULES[rank]->words, rank);
    add_words(arena, &set->cues, RULES[rank]->cues, rank);
    const int other = rank - (shuffle ? rand_r(&seed) % (rank - first_of_phase(rank) + 1) : 0);
    array_push(arena, &set->order, rank);
    set->order.items[rank] = set->order.items[other];
    set->order.items[other] = rank;
  }
  return set;
}

static void begin(RuleContext *context) {
  context->branches = branches_analyse(context->scratch, context->source,
                                       context->project->mappings, context->options);
  context->fences = fences_find(context->scratch, context->source);
  context->file_id = tree_file_id(context->file->absolute);
}

static void try_cue(RuleContext *context, const Rule *rule, const Token *token, CueList *found) {
  const Cue cue = rule->cue(context, token);
  if (cue && !rule_is_dead(context, token) && !rule_is_fenced(context, token->start)) {
    array_push(context->scratch, found, (CuedToken){token, cue});
  }
}

static CueList find_cues(const RuleSet *rules, RuleContext *context) {
  const Source *const source = context->source;
  CueList found = {0};
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    const Ranks *const ranks = ranks_for(&rules->cues, token);
    array_each (const uint8_t, rank, ranks) {
      try_cue(context, RULES[*rank], token, &found);
    }
  }
  for (const Rule *const *rule = RULES; rule < RULES + RULE_COUNT; rule++) {
    if (!(*rule)->cue || (*rule)->cues) {
      continue;
    }
    array_each (const Token *const, token, &source->mapped) {
      try_cue(context, *rule, *token, &found);
    }
    array_each (const uint32_t, offset, &context->file->summary.members) {
      try_cue(context, *rule, source_token_at(source, *offset), &found);
    }
  }
  return found;
}

// One for each directive, of which those of branches are filled in.
static Fork *make_forks(const RuleContext *context, Arena *arena) {
  const Directive *const all = context->source->directives.items;
  const char *const text = context->source->text.data;
  Fork *const forks = arena_new(arena, Fork, context->source->directives.count);
  array_each (const Directive, directive, &context->source->directives) {
    const Directive *const outer = directive->branch;
    if (directive->next && directive->first) {
      Fork *const fork = &forks[directive - all];
      *fork = (Fork){
          .file = context->file,
          .file_id = context->file_id,
          .start = (uint32_t)(directive->hash->start - text),
          .code = (uint32_t)(directive->end[-1].start + directive->end[-1].length - text),
          .end = (uint32_t)(directive->next->hash->start - text),
          .is_else = directive->kind == DIRECTIVE_ELSE,
          .first = &forks[directive->first - all],
          .previous = fork->previous,
          .outer = outer && outer->next && !outer->is_include_guard ? &forks[outer - all] : NULL};
      forks[directive->next - all].previous = fork;
    }
  }
  return forks;
}

Candidates rules_find_candidates(const RuleSet *rules, RuleContext *context, Arena *arena) {
  begin(context);
  const Source *const source = context->source;
  const CueList cues = find_cues(rules, context);
  bool *const is_listed = arena_new(context->scratch, bool, source->directives.count);
  Fork *forks = NULL;
  Candidates candidates = {0};
  array_each (const CuedToken, cued, &cues) {
    const bool is_clear = cued->cue == CUE_CLEAR;
    const Directive *const branch = source_branch_at(source, cued->token->start);
    candidates.has_clear |= is_clear;
    // With --parse=auto a second parse is not worth its time for a faint cue.
    if (!branch || !branch->next || branch->is_include_guard ||
        !(is_clear || context->options->parse == PARSE_ALL)) {
      continue;
    }
    const ptrdiff_t place = branch - source->directives.items;
    forks = forks ? forks : make_forks(context, arena);
    forks[place].has_clear |= is_clear;
    if (!is_listed[place]) {
      is_listed[place] = true;
      array_push(arena, &candidates.forks, &forks[place]);
    }
  }
  return candidates;
}

// What the passes have found for one rule.
typedef struct {
  ARRAY(const Token *) words;
  FactList matches;
} Work;

static void find_words(const RuleSet *rules, const RuleContext *context, Work *work) {
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    const Ranks *const ranks = ranks_for(&rules->words, token);
    array_each (const uint8_t, rank, ranks) {
      array_push(context->scratch, &work[*rank].words, token);
    }
  }
}

static void find_matches(const Ranks *by_kind, RuleContext *context, const View *view, Work *work) {
  context->view = view;
  for (size_t i = 0; i < view->file->count; i++) {
    const Node *const node = link_item(&view->file->nodes, i);
    if (view->unit->forced.count && !view_counts(view, node)) {
      continue;
    }
    array_each (const uint8_t, rank, &by_kind[node->kind]) {
      const Rule *const rule = RULES[*rank];
      if ((rule->wraps_value ? !node->is_implicit : i < view->file->spelled_count) &&
          rule->match(context, node)) {
        array_push(context->scratch, &work[*rank].matches, (Fact){view, node});
      }
    }
  }
}

// For each kind of node, the rules that can match one in this file.
static const Ranks *ranks_by_kind(RuleContext *context) {
  Ranks *const by_kind = arena_new(context->scratch, Ranks, NODE_EXPRESSION + 1);
  for (uint8_t rank = 0; rank < (uint8_t)RULE_COUNT; rank++) {
    const Rule *const rule = RULES[rank];
    const uint64_t kinds = !rule->needs || rule_unit_spells(context, rule->needs) ? rule->kinds : 0;
    for (size_t kind = 0; kinds >> kind; kind++) {
      if (kinds & NODE_BIT(kind)) {
        array_push(context->scratch, &by_kind[kind], rank);
      }
    }
  }
  return by_kind;
}

void rules_run(const RuleSet *rules, RuleContext *context) {
  begin(context);
  Work *const work = arena_new(context->scratch, Work, RULE_COUNT);
  find_words(rules, context, work);
  const FileFacts *const facts = &context->facts[context->file->number];
  const Ranks *const by_kind = facts->views.count ? ranks_by_kind(context) : NULL;
  array_each (const View, view, &facts->views) {
    find_matches(by_kind, context, view, work);
  }
  if (unanalysed_has_cause(context)) {
    const CueList cues = find_cues(rules, context);
    unanalysed_report(context, &cues);
  }
  array_each (const uint8_t, rank, &rules->order) {
    const Rule *const rule = RULES[*rank];
    context->changes->rank = *rank;
    rule_set_suits_cuda(context, rule->suits_cuda);
    context->phase_rank = first_of_phase(*rank);
    array_each (const Token *const, token, &work[*rank].words) {
      rule->word(context, *token);
    }
    sites_apply(context, rule, &work[*rank].matches);
    if (rule->file) {
      rule->file(context);
    }
  }
}
