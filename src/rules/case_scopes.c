// In device code nvcc lets a switch jump past a variable's initialiser, and clang does not. The
// case gets braces or, if a later one uses the variable, an assignment in place of the initialiser.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/side.h"

static const Token *next_at_level(const Token *token) {
  return token + (token->to_partner > 0 ? token->to_partner : 0) + 1;
}

// The statements from `first` up to the label at `end`, in the switch that `close` ends.
static void scope_case(RuleContext *context, const Token *first, const Token *end,
                       const Token *close) {
  ARRAY(const Token *) initialised = {0};
  bool is_used_later = false;
  for (const Token *name = first; name < end; name = next_at_level(name)) {
    if (name->kind == TOKEN_DIRECTIVE && !token_is(name + 1, "pragma")) {
      return;
    }
    if (name->kind != TOKEN_NAME || !declaration_type_name(name)) {
      continue;
    }
    if (token_symbol_in(name + 1, "=({")) {
      array_push(context->scratch, &initialised, name);
    }
    const Token *later = name;
    while ((later = namesake_after(context->source, later, close)) && later < end) {
    }
    is_used_later |= later != NULL;
  }
  if (initialised.count > 0 && !is_used_later) {
    rule_insert_after(context, first - 1, " {");
    rule_insert_after(context, token_previous(end), " }");
    return;
  }
  array_each (const Token *const, name, &initialised) {
    const Token *stop = *name;
    while (stop < end && !token_symbol_in(stop, ",;")) {
      stop = next_at_level(stop);
    }
    if ((*name)[1].symbol == '=' && stop->symbol == ';' && (*name)[-1].symbol != '&' &&
        !token_among(syntax_statement_start(*name), "const static constexpr auto") &&
        !token_among(*name - 1, "const auto") && !token_among(*name - 2, "const static")) {
      rule_insert_after(context, *name,
                        rule_format(context, "; %.*s", TEXT_ARGS(token_text(*name))));
    }
  }
}

static void scope_cases(RuleContext *context, const Token *keyword) {
  const Token *const open = keyword[1].to_partner > 0 ? next_at_level(keyword + 1) : keyword;
  if (open->symbol != '{' || !open->to_partner || keyword->in_directive ||
      side_at(keyword) == SIDE_HOST || !side_is_cuda_file(context)) {
    return;
  }
  const Token *const close = token_partner(open);
  const Token *first = NULL;
  for (const Token *token = open + 1; token < close; token = next_at_level(token)) {
    if (!token_is(token, "case") && !token_is(token, "default")) {
      continue;
    }
    if (first) {
      scope_case(context, first, token, close);
    }
    while (token < close && token->symbol != ':') {
      token = next_at_level(token);
    }
    first = token + 1;
  }
}

const Rule CASE_SCOPES_RULE = {.words = "switch", .word = scope_cases};
