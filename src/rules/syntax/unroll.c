// nvcc ignores a `#pragma unroll` that it cannot apply; to clang that is an error. Such a one
// becomes a comment. nvcc also takes a macro whose body is a #pragma, and clang takes _Pragma.
#include "rules/facts.h"
#include "rules/side.h"

static bool is_unroll(const Token *hash) {
  return hash->kind == TOKEN_DIRECTIVE && token_is(hash + 1, "pragma") &&
         token_is(hash + 2, "unroll");
}

// A name may be a macro for a loop, unless an operator or a declarator follows it.
static bool may_be_loop(const RuleContext *context, const Token *first) {
  if (first->kind != TOKEN_NAME) {
    return first->kind == TOKEN_DIRECTIVE && !is_unroll(first);
  }
  if (token_among(first, "for while do")) {
    return true;
  }
  if (token_among(first,
                  "if else switch return const auto __syncthreads int unsigned float double") ||
      facts_have_error(context, first, "expected a for, while, or do-while loop")) {
    return false;
  }
  return first[1].kind == TOKEN_NAME || token_symbol_in(first + 1, "({:") ||
         first[1].kind == TOKEN_DIRECTIVE;
}

static void check_pragma(RuleContext *context, const Token *word) {
  const Token *const hash = word - 2;
  if (!is_unroll(hash) || !side_is_cuda_file(context)) {
    return;
  }
  const Token *const end = token_partner(hash);
  const Token *const count = word + 1 + (word[1].symbol == '(');
  // Clang takes 0 only from version 19 on.
  if (token_is(count, "0") && count + 1 + (word[1].symbol == '(') == end &&
      may_be_loop(context, end + 1)) {
    rule_replace(context, count, count, "1");
  } else if (count->symbol == '-' || !may_be_loop(context, end + 1)) {
    rule_insert_before(context, hash, "// ");
  } else if (word[1].symbol == '(' && word[1].to_partner && token_partner(word + 1) + 1 != end) {
    // Clang would stop reading at the first closing parenthesis.
    rule_insert_before(context, word + 1, "+");
  }
}

// `#define UNROLL #pragma unroll`
static void rewrite_macro(RuleContext *context, const Token *word) {
  const Directive *const define = source_directive_of(context->source, word);
  if (!define || define->kind != DIRECTIVE_DEFINE || word != define->hash + 4 ||
      !token_is(word - 1, "#") || word + 1 == define->end) {
    return;
  }
  const Text words = token_span(word + 1, define->end - 1);
  if (!memchr(words.data, '"', words.length) && !memchr(words.data, '\\', words.length)) {
    rule_replace(context, word - 1, define->end - 1,
                 rule_format(context, "_Pragma(\"%.*s\")", TEXT_ARGS(words)));
  }
}

const Rule PRAGMA_MACROS_RULE = {
    .name = "pragma_macros", .phase = PHASE_REWRITE, .words = "pragma", .word = rewrite_macro};

const Rule UNROLL_RULE = {
    .name = "unroll", .phase = PHASE_REWRITE, .words = "unroll", .word = check_pragma};
