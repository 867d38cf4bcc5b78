// A function that ends with no `return` works under nvcc as long as nobody uses its result. hipcc
// optimises host code too, and drops every path that leads to that end. So the end gets a value.
#include "rules/evident_type.h"
#include "rules/rule.h"

#define BRANCHES "if for while switch"
#define NEVER_RETURN                                                                               \
  "return throw goto exit _exit pthread_exit abort assert __trap trap terminate longjmp"

// Nested blocks are followed this deep.
enum { DEEPEST_BLOCK = 8 };

// The first token of the last statement of the block that this } closes.
static const Token *statement_before(const Token *close) {
  const Token *first = close - 1;
  first = syntax_statement_start(first->to_partner < 0 ? token_partner(first) : first);
  // Punctuation after a brace goes on with an expression, as in `return {};`.
  for (size_t steps = 0; steps < DEEPEST_BLOCK && first[-1].symbol == '}' && first[-1].to_partner &&
                         first->kind == TOKEN_PUNCTUATION && first->symbol != '{';
       steps++) {
    first = syntax_statement_start(token_partner(first - 1));
  }
  return first;
}

static bool is_endless_loop(const Token *first) {
  const Token *const close = token_partner(first + 1);
  if (close && token_is(first, "while")) {
    return close == first + 3 && token_among(first + 2, "1 true");
  }
  for (const Token *token = first + 1; close && token < close; token++) {
    if (token->symbol == ';' && token[1].symbol == ';') {
      return true;
    }
  }
  return false;
}

// A macro, or a function that is named for failing, may leave as well.
static bool may_leave(const Token *first, const Token *end) {
  for (const Token *token = first; token < end;
       token += (token->to_partner > 0 ? token->to_partner : 0) + 1) {
    const Text name = token_text(token);
    const bool is_macro = token->kind == TOKEN_NAME && token == first && token[1].symbol != '=' &&
                          strspn(name.data, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") >= name.length;
    if (token_among(token, NEVER_RETURN) || text_contains(name, "unreachable") ||
        text_contains(name, "fatal") ||
        (is_macro && !text_contains(name, "CHECK") && !text_contains(name, "CALL"))) {
      return true;
    }
  }
  return false;
}

// A switch or a chain of tests tends to cover all cases, and is left alone.
static bool evidently_reaches(const Token *close, unsigned depth) {
  if (token_is_edge(close - 1) || depth > DEEPEST_BLOCK) {
    return false;
  }
  if (close[-1].symbol == '{') {
    return true;
  }
  const Token *const first = statement_before(close);
  if (first->symbol == '{') {
    return close[-1].symbol == '}' && evidently_reaches(close - 1, depth + 1);
  }
  if (token_among(first, BRANCHES)) {
    return !token_is(first, "switch") && !token_is(first + 1, "constexpr") &&
           (token_is(first, "if") || !is_endless_loop(first));
  }
  return !token_among(first, "else catch") && close[-1].symbol == ';' && first[1].symbol != ':' &&
         !may_leave(first, close);
}

static bool has_return(const Token *open) {
  for (const Token *token = open; token < open + open->to_partner; token++) {
    if (token_is(token, "return") ||
        (token->kind == TOKEN_NAME && text_contains(token_text(token), "RETURN"))) {
      return true;
    }
  }
  return false;
}

// Of the function whose body starts here.
static bool returns_scalar(const Token *open) {
  const Token *const close = open - 1 - token_is(open - 1, "const");
  if (close->symbol != ')' || !close->to_partner) {
    return false;
  }
  const Token *const name = token_partner(close) - 1;
  const Token *const type = syntax_qualified_start(name) - 1;
  return name->kind == TOKEN_NAME && !token_among(name, "main " BRANCHES) &&
         ((type->symbol == '*' && !token_is(type - 1, "operator")) ||
          token_among(type, "cudaError_t cudaError CUresult") ||
          (type->kind == TOKEN_NAME && evident_type_named(type) != ARITHMETIC_UNKNOWN));
}

static Text indentation_of(const Token *token) {
  const Text space = token_space_before(token);
  size_t start = space.length;
  while (start > 0 && (space.data[start - 1] == ' ' || space.data[start - 1] == '\t')) {
    start--;
  }
  return start > 0 && space.data[start - 1] == '\n' ? text_slice(space, start, space.length)
                                                    : (Text){0};
}

// On a line of its own where the brace has one, indented as the body's first statement is.
static void write_return(RuleContext *context, const Token *close) {
  const Text outer = indentation_of(close);
  const Text inner = indentation_of(token_partner(close) + 1);
  if (outer.data && inner.data) {
    rule_replace_range(context, (Text){outer.data, 0},
                       rule_format(context, "%.*s%sreturn {};\n", TEXT_ARGS(inner),
                                   inner.data == outer.data ? "  " : ""));
  } else {
    rule_insert_before(context, close, "return {}; ");
  }
}

static void add_return(RuleContext *context, const Token *open) {
  const Token *const close = token_partner(open);
  const bool is_empty_handed =
      !token_is(statement_before(close), "return") && returns_scalar(open) &&
      (evidently_reaches(close, 0) || (close[-1].symbol == '}' && !has_return(open)));
  if (is_empty_handed && !rule_is_dead(context, close)) {
    write_return(context, close);
  }
}

static void add_returns(RuleContext *context) {
  // Other files are compiled with the project's host compiler, as they were.
  if (context->file->role != ROLE_CUDA_UNIT &&
      !text_ends_with(text_of(context->file->path), ".cuh")) {
    return;
  }
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->symbol == '{' && token->to_partner > 0 &&
        (token[-1].symbol == ')' || token_is(token - 1, "const"))) {
      add_return(context, token);
      token += token->to_partner;
    } else if (token->kind == TOKEN_DIRECTIVE) {
      token += token->to_partner;
    }
  }
}

const Rule MISSING_RETURN_RULE = {.file = add_returns};
