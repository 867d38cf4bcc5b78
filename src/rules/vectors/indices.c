// threadIdx and its kin declared again or used as whole values. In HIP they have types of their
// own.
#include "lex/declaration.h"
#include "rules/rule.h"
#include "rules/side.h"

#define INDICES "threadIdx blockIdx blockDim gridDim"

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

static bool is_whole_value(const Token *name) {
  return token_among(name + 1, ", ; : ) } + - * / == !=") && !token_among(name - 1, "& ## <<<") &&
         !token_among(name - 2, "cu2hip_uint3 cu2hip_dim3 dim3");
}

static void convert_index(RuleContext *context, const Token *name) {
  if (drop_redeclaration(context, name)) {
    return;
  }
  if (!is_whole_value(name) || side_at(context, name) < SIDE_DEVICE || !name->entry ||
      !rule_is_cuda_name(context, name)) {
    return;
  }
  // Without more brackets, `dim3 size(cu2hip_dim3(blockDim));` would declare a function.
  const bool constructs = name[-1].symbol == '(' && name[1].symbol == ')' &&
                          name[-2].kind == TOKEN_NAME && declaration_type_name(name - 2);
  // As a macro's argument it may have .x put after it, which the wrapper allows too.
  rule_wrap(context, (TokenRange){name, name + 1},
            rule_format(context, "%scu2hip_%s(", constructs ? "(" : "",
                        token_among(name, "threadIdx blockIdx") ? "uint3" : "dim3"),
            constructs ? "))" : ")");
  rule_need_header(context, name, COMPAT_FOLDER "/indices.h");
}

// A macro may hide the function's mark. In host code these are names of the program's own.
static Cue cue_index(RuleContext *context, const Token *name) {
  return is_whole_value(name) && token_among(name, "threadIdx blockIdx") && !side_at(context, name)
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule INDICES_RULE = {.name = "indices",
                           .phase = PHASE_REWRITE,
                           .words = INDICES,
                           .word = convert_index,
                           .cues = INDICES,
                           .cue = cue_index};
