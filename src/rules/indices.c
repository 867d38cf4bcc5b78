// threadIdx and its kin declared again or used as whole values. In HIP they have types of their
// own.
#include "lex/declaration.h"
#include "rules/rule.h"
#include "rules/side.h"

// `extern const uint3 threadIdx;`, which programs write for editors and host compilers.
static bool drop_redeclaration(RuleContext *context, const Token *name) {
  const Token *const first = name[1].symbol == ';' ? syntax_statement_start(name) : name;
  if (!token_is(first, "extern") || !token_among(name - 1, "uint3 dim3 const") ||
      name - first > 4 || !side_is_cuda_file(context)) {
    return false;
  }
  rule_replace(context, first, name + 1, "");
  rule_need_header(context, name, RUNTIME_HEADER);
  return true;
}

static void convert_index(RuleContext *context, const Token *name) {
  if (drop_redeclaration(context, name)) {
    return;
  }
  if (name[1].symbol == '.' || !token_symbol_in(name + 1, ",;)}+-*/") ||
      token_among(name - 1, "& ## <<<") || token_among(name - 2, "cu2hip_uint3 cu2hip_dim3 dim3") ||
      side_at(name) != SIDE_DEVICE || !name->entry || !rule_is_cuda_name(context, name)) {
    return;
  }
  // Without more brackets, `dim3 size(cu2hip_dim3(blockDim));` would declare a function.
  const bool constructs = name[-1].symbol == '(' && name[1].symbol == ')' &&
                          name[-2].kind == TOKEN_NAME && declaration_type_name(name - 2);
  // As a macro's argument it may have .x put after it, which the wrapper allows too.
  rule_insert_before(context, name,
                     rule_format(context, "%scu2hip_%s(", constructs ? "(" : "",
                                 token_among(name, "threadIdx blockIdx") ? "uint3" : "dim3"));
  rule_insert_after(context, name, constructs ? "))" : ")");
  rule_need_header(context, name, COMPAT_FOLDER "/indices.h");
}

const Rule INDICES_RULE = {.words = "threadIdx blockIdx blockDim gridDim", .word = convert_index};
