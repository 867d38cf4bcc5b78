#include "rules/constant.h"

#include "lex/namesakes.h"

enum { DEEPEST_CONSTANT = 4, LONGEST_PRODUCT = 16 };

bool constant_literal(const Token *token, uint64_t *value) {
  if (token->kind != TOKEN_NUMBER) {
    return false;
  }
  char *end;
  *value = strtoull(token->start, &end, 0);
  return end + strspn(end, "uUlL") == token->start + token->length;
}

TokenRange constant_definition(const Source *source, const Token *name) {
  enum { REACH = 20000 };
  for (const Token *token = name;
       (token = namesake_before(source, token, REACH - (name - token)));) {
    if (token[-2].kind == TOKEN_DIRECTIVE && token_is(token - 1, "define")) {
      return (TokenRange){token + 1, token_partner(token - 2)};
    }
    if (token[1].symbol == '=') {
      bool is_constant = false;
      for (const Token *word = syntax_statement_start(token); word < token; word++) {
        is_constant |= token_among(word, "const constexpr");
      }
      const Token *end = token + 2;
      while (is_constant && !token_is_edge(end) && !token_symbol_in(end, ",;")) {
        end++;
      }
      return (TokenRange){token + 2, end};
    }
  }
  return (TokenRange){NULL, NULL};
}

static bool multiply(const Source *source, TokenRange expression, unsigned depth, uint64_t *value) {
  if (depth > DEEPEST_CONSTANT || expression.first >= expression.end ||
      expression.end - expression.first > LONGEST_PRODUCT) {
    return false;
  }
  *value = 1;
  for (const Token *token = expression.first; token < expression.end; token += 2) {
    const bool is_count = token > expression.first && token_is(token - 1, "<<");
    uint64_t factor = 0;
    const bool is_known =
        token->symbol == '(' && token->to_partner
            ? multiply(source, (TokenRange){token + 1, token_partner(token)}, depth + 1, &factor)
        : token->kind == TOKEN_NAME
            ? multiply(source, constant_definition(source, token), depth + 1, &factor)
            : constant_literal(token, &factor);
    token += token->to_partner > 0 ? token->to_partner : 0;
    const bool is_last = token + 1 >= expression.end;
    if (!is_known || (is_count && (factor >= 64 || !is_last)) ||
        (!is_last && !token_among(token + 1, "* <<"))) {
      return false;
    }
    *value = is_count ? *value << factor : *value * factor;
  }
  return true;
}

bool constant_product(const Source *source, TokenRange expression, uint64_t *value) {
  return multiply(source, expression, 0, value);
}
