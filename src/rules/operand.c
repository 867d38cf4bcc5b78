// Counts the arguments of a call, where the tokens show them.
#include "rules/operand.h"

#include "lex/namesakes.h"
#include "rules/facts.h"

bool operand_is_aliased(const Token *name) {
  const Token *const alias = name - 1 - token_is(name - 1, "::");
  return name->in_directive && name[1].kind == TOKEN_DIRECTIVE_END && alias->kind == TOKEN_NAME &&
         token_is(alias - 1, "define");
}

// A macro may turn its argument into a string, to look the function up by name.
static bool is_value(const RuleContext *context, const Token *name) {
  const Token *const before = name - 1 - token_is(name - 1, "::");
  const Token *const open = token_enclosing(name);
  const Text callee = open && open->symbol == '(' ? token_text(open - 1) : text_of("");
  return token_symbol_in(before, "&=<{") ||
         (token_symbol_in(before, "(,)") && !map_get(&context->index->macros, callee) &&
          namesake_definitions(context->source, callee).count == 0 &&
          !(callee.length && facts_have_error(context, open - 1, "undeclared")));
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
  return is_value(context, name) ? 0 : -1;
}

MappingChoice operand_choice(RuleContext *context, const Token *name) {
  if (!name->entry || syntax_is_member_access(name) || !rule_is_cuda_name(context, name)) {
    return (MappingChoice){0};
  }
  return rule_choose(context, name->entry, operand_argument_count(context, name));
}
