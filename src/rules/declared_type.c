#include "rules/declared_type.h"

#include "lex/declaration.h"

enum { DECLARATION_REACH = 1500 };

const Token *declared_type_operand_end(const Token *name) {
  const Token *end = name + 1;
  while (end->symbol == '[' && end->to_partner) {
    end = token_partner(end) + 1;
  }
  return end;
}

// Whether the block, or the function of the parameter list, that holds `declared` also holds `use`.
static bool is_visible(const Token *declared, const Token *use) {
  const Token *const open = token_enclosing(declared);
  const Token *close = open ? token_partner(open) : NULL;
  if (close && close->symbol == ')' && close < use) {
    close += token_is(close + 1, "const");
    close = close[1].symbol == '{' ? token_partner(close + 1) : close;
  }
  return !close || close > use;
}

static const Token *type_of_name(const Token *name) {
  for (const Token *token = name - 1; token->kind != TOKEN_END && name - token < DECLARATION_REACH;
       token--) {
    const Token *const type =
        text_equal(token_text(token), token_text(name)) ? declaration_type_name(token) : NULL;
    if (type && is_visible(token, name)) {
      return type;
    }
  }
  return NULL;
}

// `close` ends a type.
static const Token *pointee_before(const Token *close) {
  return close && close[-1].symbol == '*' && close[-2].kind == TOKEN_NAME ? close - 2 : NULL;
}

const Token *declared_type_of(TokenRange operand) {
  const Token *first = operand.first;
  // A macro's parameters have no type, whatever was declared before it.
  if (first >= operand.end || first->in_directive) {
    return NULL;
  }
  first += token_symbol_in(first, "&*");
  if (first->symbol == '(' && token_partner(first) == operand.end - 1) {
    operand.end--;
    first++;
  }
  if (first->symbol == '(') {
    return pointee_before(token_partner(first));
  }
  if (token_among(first, "reinterpret_cast static_cast") && first[1].symbol == '<') {
    return pointee_before(syntax_template_close(first + 1));
  }
  const Token *const end = declared_type_operand_end(first);
  return first->kind == TOKEN_NAME && (end == operand.end || token_symbol_in(end, "+-"))
             ? type_of_name(first)
             : NULL;
}
