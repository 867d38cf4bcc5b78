#include "sema/facts.h"

static int compare_offsets(const void *a, const void *b) {
  return three_way(((const Question *)a)->offset, ((const Question *)b)->offset);
}

void questions_sort(Questions *questions) {
  array_sort(&questions->items, compare_offsets);
  size_t kept = 0;
  array_each (const Question, question, &questions->items) {
    if (kept == 0 || questions->items.items[kept - 1].offset != question->offset) {
      questions->items.items[kept++] = *question;
    }
  }
  questions->items.count = kept;
}

const Question *questions_find(const Questions *questions, uint32_t offset) {
  const Question key = {.offset = offset};
  return questions->items.count ? bsearch(&key, questions->items.items, questions->items.count,
                                          sizeof key, compare_offsets)
                                : NULL;
}

// An unresolved use says nothing of the type, so only two different answers are a disagreement.
static const char *merged(const char *known, const char *added, bool *disagree) {
  *disagree |= *known && *added && !string_is(known, added);
  return *disagree ? "" : *known ? known : added;
}

void question_learn(Question *question, Fact fact) {
  Fact *const known = &question->fact;
  known->owner =
      known->owner == OWNER_UNKNOWN || known->owner == fact.owner ? fact.owner : OWNER_CONFLICT;
  known->scope = merged(known->scope, fact.scope, &question->scopes_differ);
  known->type = merged(known->type, fact.type, &question->types_differ);
  known->typedefs = merged(known->typedefs, fact.typedefs, &question->types_differ);
}
