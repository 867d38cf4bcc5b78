// A function may have a __device__ form behind __CUDA_ARCH__ and a host form in the other branch.
// clang also checks host code in its pass for the device, where only the first exists. So that one
// is marked for both sides; the host's pass still takes the other. For a macro of that kind, see
// compat/host_pass.h.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/preprocessor/host_pass.h"
#include "rules/side.h"

// Whether another branch of the conditional gives the name a form that host code can use.
static bool has_host_twin(const RuleContext *context, const Token *name, const Directive *branch) {
  const Directive *endif = branch;
  while (endif->next) {
    endif = endif->next;
  }
  for (const Token *twin = branch->first->hash; twin < endif->hash; twin++) {
    const bool is_in_branch = twin > branch->hash && twin < branch->next->hash;
    const Declares what = is_in_branch || !text_equal(token_text(twin), token_text(name))
                              ? DECLARES_NOTHING
                              : declaration_at(context->source, twin).what;
    if (what == DECLARES_MACRO ||
        (what >= DECLARES_PROTOTYPE && side_spelled(twin) != SIDE_DEVICE)) {
      return true;
    }
  }
  return false;
}

// `#define SIDE __device__`, where the other branch has `#define SIDE __host__`.
static bool macro_has_host_twin(const RuleContext *context, const Directive *define) {
  const Definitions all = namesake_definitions(context->source, token_text(define->hash + 2));
  array_each (const Directive *const, other, &all) {
    const bool is_twin =
        *other != define && (*other)->branch && (*other)->branch->first == define->branch->first;
    for (const Token *token = (*other)->hash; is_twin && token < (*other)->end; token++) {
      if (token_among(token, "__host__ inline")) {
        return !text_contains(token_span((*other)->hash, (*other)->end), "__device__");
      }
    }
  }
  return false;
}

static bool serves_host_too(const RuleContext *context, const Token *mark,
                            const Directive *branch) {
  const Directive *const define = source_directive_of(context->source, mark);
  if (define) {
    return define->kind == DIRECTIVE_DEFINE && define->branch == branch &&
           !directive_macro_parameters(define) &&
           !text_contains(token_span(define->hash, define->end), "__host__") &&
           macro_has_host_twin(context, define);
  }
  const Token *name = mark;
  while (name[1].symbol != '(' && !token_is_edge(name) && !token_symbol_in(name, ";{=[") &&
         name - mark < SYNTAX_REACH) {
    name++;
  }
  return name[1].symbol == '(' && name->kind == TOKEN_NAME && side_spelled(name) == SIDE_DEVICE &&
         declaration_at(context->source, name).what >= DECLARES_PROTOTYPE &&
         has_host_twin(context, name, branch);
}

// `#ifndef MARK`, `#define MARK __device__` behind __CUDA_ARCH__, with the host's empty default in
// another file. Both of clang's passes need such functions on both sides, and macros may declare
// them, so the macro is set before the conditional.
static bool widen_default_mark(RuleContext *context, const Token *mark) {
  const Directive *const define = source_directive_of(context->source, mark);
  const Directive *const test = define ? define->branch : NULL;
  if (!test || !test->branch || define->kind != DIRECTIVE_DEFINE || mark != define->hash + 3 ||
      mark + 1 != define->end || !token_is(test->hash + 1, "ifndef") ||
      !branches_of(&context->branches, test->branch)->device_only) {
    return false;
  }
  const Text name = token_text(mark - 1);
  if (!text_equal(token_text(test->hash + 2), name) ||
      namesake_definitions(context->source, name).count != 1) {
    return false;
  }
  rule_insert_before(context, test->branch->first->hash,
                     rule_format(context,
                                 "#if defined(__HIPCC__) && !defined(%.*s)\n"
                                 "#define %.*s __host__ __device__\n#endif\n",
                                 TEXT_ARGS(name), TEXT_ARGS(name)));
  return true;
}

static void check_word(RuleContext *context, const Token *word) {
  if (token_is(word, "__device__") && widen_default_mark(context, word)) {
    return;
  }
  const Directive *const branch = source_branch_at(context->source, word->start);
  if (!branch || !branch->next || !branches_of(&context->branches, branch)->device_only) {
    return;
  }
  const Directive *const define = source_directive_of(context->source, word);
  if (token_is(word, "__device__")) {
    if (serves_host_too(context, word, branch)) {
      rule_insert_before(context, word, "__host__ ");
    }
  } else if (define && define->kind == DIRECTIVE_DEFINE && word > define->hash + 2 &&
             has_host_twin(context, define->hash + 2, branch)) {
    rule_need_header(context, word, COMPAT_FOLDER "/host_pass.h");
  }
}

const Rule ARCH_TWINS_RULE = {.name = "arch_twins",
                              .phase = PHASE_REWRITE,
                              .words = "__device__ " HOST_PASS_INTRINSICS,
                              .word = check_word};
