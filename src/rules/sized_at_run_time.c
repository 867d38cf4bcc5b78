// GCC takes `int counts[n] = {0}` where n is a variable. clang takes no initialiser there, so
// the array is cleared after its declaration.
#include "lex/declaration.h"
#include "rules/evident_type.h"
#include "rules/record_types.h"
#include "rules/side.h"

// A name whose type shows is a variable, unless it is made a constant or a template's parameter.
static bool is_variable(const Token *name) {
  const Token *const type = evident_variable_type(name, 0);
  if (!type) {
    return syntax_is_member_access(name);
  }
  const Token *const open = token_enclosing(type);
  if (open && open->symbol == '(') {
    return true;
  }
  for (const Token *word = syntax_statement_start(type); word < type; word++) {
    if (token_among(word, "constexpr template") ||
        (token_is(word, "const") && type[2].symbol == '=' && type[3].kind == TOKEN_NUMBER)) {
      return false;
    }
  }
  return true;
}

// The name of the array that ends before this =, if one of its sizes is a variable.
static const Token *variable_array(const Token *equals) {
  bool is_sized_by_variable = false;
  const Token *name = equals - 1;
  for (; name->symbol == ']' && name->to_partner; name = token_partner(name) - 1) {
    for (const Token *token = token_partner(name); token < name; token++) {
      is_sized_by_variable |= token->kind == TOKEN_NAME && is_variable(token);
    }
  }
  return is_sized_by_variable && name->kind == TOKEN_NAME ? name : NULL;
}

static void clear_afterwards(RuleContext *context, const Token *open) {
  const Token *const name = variable_array(open - 1);
  const Token *const type = name ? declaration_type_name(name) : NULL;
  const Token *const block = token_enclosing(open);
  if (!type || !block || block->symbol != '{' || syntax_brace_kind(block) != BRACE_BODY ||
      token_among(syntax_statement_start(type), "static const constexpr") ||
      (name[-1].symbol != '*' && (type[1].symbol == '<' || token_is(type, "string") ||
                                  record_types_run_code(context, token_text(type), 0)))) {
    return;
  }
  const Token *end = open;
  while (end->symbol != ';' && !token_is_edge(end)) {
    end += (end->to_partner > 0 ? end->to_partner : 0) + 1;
  }
  if (end->symbol == ';') {
    const char *const start = open[-2].start + open[-2].length;
    rule_replace_range(context, (Text){start, (size_t)(token_partner(open)->start + 1 - start)},
                       "");
    rule_insert_after(context, end,
                      rule_format(context, " __builtin_memset(%.*s, 0, sizeof %.*s);",
                                  TEXT_ARGS(token_text(name)), TEXT_ARGS(token_text(name))));
  }
}

static void clear_arrays(RuleContext *context) {
  if (context->file->role != ROLE_CUDA_UNIT) {
    return;
  }
  for (const Token *open = context->source->tokens; open->kind != TOKEN_END; open++) {
    if (open->symbol == '{' && open[-1].symbol == '=' && open[-2].symbol == ']' &&
        (open->to_partner == 1 ||
         (open->to_partner == 2 && token_among(open + 1, "0 0.0 0.0f 0.f NULL nullptr false"))) &&
        side_at(open) == SIDE_HOST) {
      clear_afterwards(context, open);
    }
  }
}

const Rule SIZED_AT_RUN_TIME_RULE = {.file = clear_arrays};
