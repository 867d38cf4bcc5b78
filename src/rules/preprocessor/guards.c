// Keeps the meaning of tests of the compiler, the side and the version. HIP defines none of CUDA's
// macros, so left alone they would all read as 0 and kernels would compile to nothing.
#include "lex/condition.h"
#include "rules/names/names.h"

#define SIDE_HEADER COMPAT_FOLDER "/side.h"

// A version is a number wherever the toolkit's header is included. A file that may be built
// without it must still see 0 then.
static bool always_has_toolkit(const RuleContext *context, const Guard *guard) {
  if (!text_is(guard->hip, "HIP_VERSION")) {
    return context->file->role == ROLE_CUDA_UNIT && text_is(guard->hip, "__HIPCC__");
  }
  bool included = false;
  array_each (const Include, include, &context->file->summary.includes) {
    included |= include->toolkit && !include->is_conditional && !include->is_test;
  }
  return included || context->file->role == ROLE_CUDA_UNIT;
}

static const char *value_of(RuleContext *context, const Token *token, const Guard *guard,
                            const Branch *test) {
  if (guard->kind == GUARD_VERSION) {
    const char *const number =
        rule_format(context, "%u /* %.*s */", guard->value, TEXT_ARGS(token_text(token)));
    return test && !always_has_toolkit(context, guard)
               ? rule_format(context, "(defined(%.*s) * %s)", TEXT_ARGS(guard->hip), number)
               : number;
  }
  if (guard->kind != GUARD_ARCH) {
    return text_copy(context->scratch, guard->hip);
  }
  if (test) {
    return rule_format(context, "(%.*s * %u)", TEXT_ARGS(guard->hip), test->arch);
  }
  // The host pass reads kernels too, so outside a condition the name must exist on both sides.
  rule_need_header(context, token, SIDE_HEADER);
  return rule_format(context, "(CU2HIP_DEVICE_PASS * %u)",
                     guard_arch(context->options->compute_capability));
}

static void translate_guard(RuleContext *context, const Token *token, const Guard *guard) {
  const Directive *const directive = source_directive_of(context->source, token);
  const bool is_test =
      directive && (directive->kind == DIRECTIVE_IF || directive->kind == DIRECTIVE_ELIF);
  const Branch *const test = is_test ? branches_of(&context->branches, directive) : NULL;
  // Setting one of these by hand, for an editor's sake, must not set HIP's.
  const bool is_set = directive && !is_test && token == directive->hash + 2;
  if (is_set || branch_keeps(test ? test : &(Branch){0}, guard->kind) ||
      !rule_is_cuda_name(context, token)) {
    return;
  }
  rule_replace(context, token, token,
               test && test->sets_marks            ? "__HIPCC__"
               : condition_tests_definition(token) ? text_copy(context->scratch, guard->hip)
                                                   : value_of(context, token, guard, test));
  rule_use_row(context, token_text(token), (MappingChoice){guard->row, true});
  // On HIP's NVIDIA back end it is the header that defines HIP's macros.
  rule_need_header(context, token, RUNTIME_HEADER);
}

static void report_branch(RuleContext *context, const Directive *directive) {
  const Branch *const branch = branches_of(&context->branches, directive);
  const Version chosen = context->options->compute_capability;
  const Text line = token_span(directive->hash, directive->end - 1);
  if (branch->raised) {
    rule_report_range(context, line, "arch-branch", SEVERITY_WARNING,
                      rule_format(context,
                                  "this test is made for compute capability %u.%u, since at %u.%u "
                                  "it would leave no code to run",
                                  branch->arch / 100, branch->arch % 100 / 10,
                                  VERSION_ARGS(chosen)),
                      "Check that the code it guards needs no NVIDIA-only hardware.");
  } else if (branch->loses_code) {
    rule_report_range(context, line, "arch-branch", SEVERITY_WARNING,
                      rule_format(context,
                                  "this branch is off on AMD, which stands for compute capability "
                                  "%u.%u, and nothing takes its place",
                                  VERSION_ARGS(chosen)),
                      "If the result depends on it, add an #else, or choose another value with "
                      "--compute-capability.");
  }
}

static void translate_guards(RuleContext *context) {
  const Source *const source = context->source;
  for (size_t i = 0; i < source->mapped.count; i++) {
    const Token *const token = source->mapped.items[i];
    Guard guard;
    if (guard_read(token, context->options, &guard) && names_is_code(context, token) &&
        !names_is_pasted(token)) {
      translate_guard(context, token, &guard);
    }
  }
  array_each (const Directive, directive, &source->directives) {
    report_branch(context, directive);
  }
}

const Rule GUARDS_RULE = {.name = "guards", .phase = PHASE_RENAME, .file = translate_guards};
