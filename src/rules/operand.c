#include "rules/operand.h"

#include "lex/declaration.h"
#include "lex/namesakes.h"

#include <ctype.h>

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

bool operand_is_aliased(const Token *name) {
  const Token *const alias = name - 1 - token_is(name - 1, "::");
  return name->in_directive && name[1].kind == TOKEN_DIRECTIVE_END && alias->kind == TOKEN_NAME &&
         token_is(alias - 1, "define");
}

// A macro may turn its argument into a string, to look the function up by name.
static bool is_value(const Token *name) {
  const Token *const before = name - 1 - token_is(name - 1, "::");
  const Token *const open = token_enclosing(name);
  bool may_be_macro = open && open->symbol == '(' && open[-1].kind == TOKEN_NAME;
  for (size_t i = 0; may_be_macro && i < open[-1].length; i++) {
    may_be_macro = !islower((unsigned char)open[-1].start[i]);
  }
  return token_symbol_in(before, "&=<{") || (token_symbol_in(before, "(,)") && !may_be_macro);
}

int operand_argument_count(RuleContext *context, const Token *name) {
  const int count = syntax_argument_count(context->scratch, name);
  // A stand-in for a build with no HIP has the plain name.
  if (count >= 0 || rule_own_name(context, name->entry->name)) {
    return count;
  }
  if (syntax_call_open(name) || operand_is_aliased(name)) {
    return ARGUMENTS_HIDDEN;
  }
  return is_value(name) ? 0 : -1;
}

MappingChoice operand_choice(RuleContext *context, const Token *name) {
  if (!name->entry || syntax_is_member_access(name) || !rule_is_cuda_name(context, name)) {
    return (MappingChoice){0};
  }
  return rule_choose(context, name->entry, operand_argument_count(context, name));
}
