#include "rules/record_types.h"

const RecordType *record_types_find(RuleContext *context, Text name) {
  const RecordList *const named = map_get(&context->index->records, name);
  const RecordType *own = NULL, *related = NULL;
  size_t own_count = 0, related_count = 0;
  for (size_t i = 0; named && i < named->count; i++) {
    if (named->items[i]->file == context->file) {
      own = named->items[i];
      own_count++;
    } else if (rule_is_related(context, named->items[i]->file)) {
      related = named->items[i];
      related_count++;
    }
  }
  return own ? (own_count == 1 ? own : NULL) : related_count == 1 ? related : NULL;
}

const Token *record_types_access_start(const Token *name) {
  while (syntax_is_member_access(name)) {
    const Token *object = name - 2;
    while (token_symbol_in(object, "])") && object->to_partner) {
      const Token *const open = token_partner(object);
      if (open[-1].kind != TOKEN_NAME ? !token_symbol_in(open - 1, "])")
                                      : token_is(open - 1, "return")) {
        return open;
      }
      object = open - 1;
    }
    name = object;
  }
  return name;
}

bool record_types_run_code(RuleContext *context, Text type, unsigned depth) {
  const RecordType *const record = depth < RECORD_DEPTH ? record_types_find(context, type) : NULL;
  if (!record) {
    return text_among(type, RANDOM_STATES "dim3 complex pair tuple");
  }
  bool runs = record->runs_code;
  array_each (const RecordMember, member, &record->members) {
    runs = runs || (!text_equal(member->type, type) &&
                    record_types_run_code(context, member->type, depth + 1));
  }
  return runs;
}
