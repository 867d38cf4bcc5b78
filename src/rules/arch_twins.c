// A function may have a __device__ form behind __CUDA_ARCH__ and a host form in the other branch.
// clang also checks host code in its pass for the device, where only the first exists. So that one
// is marked for both sides; the host's pass still takes the other.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/side.h"

// Whether another branch of the conditional gives the name a form that host code can use.
static bool has_host_twin(const RuleContext *context, const Token *name, const Directive *branch) {
  const Directive *endif = branch;
  while (endif->next) {
    endif = endif->next;
  }
  const Token *twin = name;
  for (const Token *earlier;
       (earlier = namesake_before(context->source, twin, twin - branch->first->hash));) {
    twin = earlier;
  }
  for (; twin; twin = namesake_after(context->source, twin, endif->hash)) {
    const bool is_in_branch = twin > branch->hash && twin < branch->next->hash;
    const Declares what =
        is_in_branch ? DECLARES_NOTHING : declaration_at(context->source, twin).what;
    if (what == DECLARES_MACRO ||
        (what >= DECLARES_PROTOTYPE && side_of_declaration(twin) != SIDE_DEVICE)) {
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
  return name[1].symbol == '(' && name->kind == TOKEN_NAME &&
         side_of_declaration(name) == SIDE_DEVICE &&
         declaration_at(context->source, name).what >= DECLARES_PROTOTYPE &&
         has_host_twin(context, name, branch);
}

static void mark_twin(RuleContext *context, const Token *mark) {
  const Directive *const branch = source_branch_at(context->source, mark->start);
  if (branch && branch->next && branches_of(&context->branches, branch)->device_only &&
      serves_host_too(context, mark, branch)) {
    rule_insert_before(context, mark, "__host__ ");
  }
}

const Rule ARCH_TWINS_RULE = {.words = "__device__", .word = mark_twin};
