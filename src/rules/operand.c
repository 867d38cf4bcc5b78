#include "rules/operand.h"

#include "lex/declaration.h"
#include "lex/namesakes.h"

// Keeps the work linear in a very long file.
enum { DECLARATION_REACH = 20000 };

const Token *operand_type(const RuleContext *context, TokenRange operand) {
  const Token *const name = operand.first;
  if (name->kind != TOKEN_NAME || name + 1 != operand.end) {
    return NULL;
  }
  for (const Token *token = name;
       (token = namesake_before(context->source, token, DECLARATION_REACH - (name - token)));) {
    const Declaration found = declaration_at(context->source, token);
    if (found.what != DECLARES_NOTHING && (found.scope != SCOPE_LOCAL || name <= found.last)) {
      return declaration_type_name(token);
    }
  }
  return NULL;
}

void operand_wrap(RuleContext *context, TokenRange operand, const char *before, const char *after) {
  rule_insert_before(context, operand.first, before);
  if (*after) {
    rule_insert_after(context, operand.end - 1, after);
  }
}

MappingChoice operand_choice(RuleContext *context, const Token *name) {
  if (!name->entry || syntax_is_member_access(name) || !rule_is_cuda_name(context, name)) {
    return (MappingChoice){0};
  }
  return rule_choose(context, name->entry, syntax_argument_count(context->scratch, name));
}
