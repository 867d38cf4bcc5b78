// A recursive descent over the expression, in which any value may be unknown.
#include "lex/condition.h"

enum { DEEPEST_NESTING = 64 };

typedef struct {
  bool known;
  int64_t number;
} Value;

typedef struct {
  const Token *at;
  MacroLookup *lookup;
  const void *context;
  unsigned depth;
  bool failed;
} Reader;

static const Value UNKNOWN = {false, 0};

static Value known(int64_t number) {
  return (Value){true, number};
}

static Value read_expression(Reader *reader, int weakest);

static Value read_defined(Reader *reader) {
  const bool bracketed = reader->at->symbol == '(';
  const Token *const name = reader->at + bracketed;
  if (name->kind != TOKEN_NAME || (bracketed && name[1].symbol != ')')) {
    reader->failed = true;
    return UNKNOWN;
  }
  reader->at = name + 1 + bracketed;
  const Truth defined = reader->lookup(reader->context, name).defined;
  return defined == TRUTH_UNKNOWN ? UNKNOWN : known(defined == TRUTH_YES);
}

static Value read_operand(Reader *reader) {
  const Token *const token = reader->at;
  if (token_is_edge(token)) {
    reader->failed = true;
    return UNKNOWN;
  }
  reader->at++;
  if (token->kind == TOKEN_NUMBER) {
    return known(strtoll(token->start, NULL, 0));
  }
  if (token_is(token, "defined")) {
    return read_defined(reader);
  }
  if (token->kind == TOKEN_NAME && token[1].symbol == '(' && token[1].to_partner) {
    reader->at = token + token[1].to_partner + 2;
    const bool is_missing = token_is(token, "__has_include") && token[2].kind == TOKEN_HEADER &&
                            reader->lookup(reader->context, token + 2).defined == TRUTH_NO;
    return is_missing ? known(0) : UNKNOWN;
  }
  if (token->kind == TOKEN_NAME) {
    const MacroState macro = reader->lookup(reader->context, token);
    return (Value){macro.value_known, macro.value};
  }
  if (token->symbol == '(' && token->to_partner) {
    const Value inner = read_expression(reader, 1);
    reader->failed |= reader->at != token + token->to_partner;
    reader->at = token + token->to_partner + 1;
    return inner;
  }
  const Value operand = read_expression(reader, INT32_MAX);
  return token->symbol == '!' && operand.known ? known(!operand.number) : UNKNOWN;
}

static int binding_of(const Token *token) {
  static const char *const LEVELS[] = {"? :",   "||",        "&&",    "|",   "^",    "&",
                                       "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};
  for (size_t level = 0; token->kind == TOKEN_PUNCTUATION && level < countof(LEVELS); level++) {
    if (token_among(token, LEVELS[level])) {
      return (int)level + 1;
    }
  }
  return 0;
}

static Value combine(const Token *symbol, Value left, Value right) {
  const bool has_zero = (left.known && !left.number) || (right.known && !right.number);
  if (has_zero && token_among(symbol, "&& *")) {
    return known(0);
  }
  if (token_is(symbol, "||") && ((left.known && left.number) || (right.known && right.number))) {
    return known(1);
  }
  const int64_t a = left.number;
  const int64_t b = right.number;
  if (!left.known || !right.known || a > INT32_MAX || a < -INT32_MAX || b > INT32_MAX ||
      b < -INT32_MAX) {
    return UNKNOWN;
  }
  const struct {
    const char *symbol;
    Value value;
  } results[] = {
      {"||", known(0)},
      {"&&", known(1)},
      {"==", known(a == b)},
      {"!=", known(a != b)},
      {"<", known(a < b)},
      {">", known(a > b)},
      {"<=", known(a <= b)},
      {">=", known(a >= b)},
      {"+", known(a + b)},
      {"-", known(a - b)},
      {"*", known(a * b)},
      {"/", b ? known(a / b) : UNKNOWN},
      {"%", b ? known(a % b) : UNKNOWN},
  };
  for (size_t i = 0; i < countof(results); i++) {
    if (token_is(symbol, results[i].symbol)) {
      return results[i].value;
    }
  }
  return UNKNOWN;
}

static Value read_expression(Reader *reader, int weakest) {
  reader->failed |= reader->depth > DEEPEST_NESTING;
  if (reader->failed) {
    return UNKNOWN;
  }
  reader->depth++;
  Value value = read_operand(reader);
  for (int binding; !reader->failed && (binding = binding_of(reader->at)) >= weakest;) {
    const Token *const symbol = reader->at++;
    value = combine(symbol, value, read_expression(reader, binding + 1));
  }
  reader->depth--;
  return value;
}

Truth condition_evaluate(const Directive *directive, MacroLookup *lookup, const void *context) {
  if (directive->kind == DIRECTIVE_ELSE) {
    return TRUTH_YES;
  }
  const Token *const keyword = directive->hash + 1;
  Reader reader = {.at = keyword + 1, .lookup = lookup, .context = context};
  const Value value = text_ends_with(token_text(keyword), "def") ? read_defined(&reader)
                                                                 : read_expression(&reader, 1);
  if (reader.failed || !value.known || reader.at != directive->end) {
    return TRUTH_UNKNOWN;
  }
  return (value.number != 0) != text_ends_with(token_text(keyword), "ndef") ? TRUTH_YES : TRUTH_NO;
}

bool condition_tests_definition(const Token *name) {
  if (name[-2].kind == TOKEN_DIRECTIVE) {
    return token_among(name - 1, "ifdef ifndef elifdef elifndef");
  }
  return token_is(name - 1 - (name[-1].symbol == '('), "defined");
}
