// A project may have a branch for HIP that nobody has built for years. The port takes that branch,
// while the rest of the project was written against CUDA's. So the macros that only CUDA's branch
// has are copied after the conditional, translated.
#include "project/graph.h"
#include "rules/rule.h"

// A switch such as `#define ON_CUDA 1` tells which branch was taken, and must stay off.
static bool does_work(const Directive *define) {
  bool names_toolkit = false;
  for (const Token *token = directive_macro_body(define); token < define->end; token++) {
    names_toolkit |= token->entry != NULL;
  }
  return names_toolkit || directive_macro_parameters(define);
}

static bool is_defined_for_amd(const RuleContext *context, Text name) {
  array_each (const Directive, define, &context->source->directives) {
    if (define->kind == DIRECTIVE_DEFINE && text_equal(token_text(define->hash + 2), name) &&
        !rule_is_dead(context, define->hash)) {
      return true;
    }
  }
  return false;
}

// The branch beside this one that a test of HIP's macros sends hipcc to, or NULL.
static const Directive *hip_branch_beside(const RuleContext *context, const Directive *dead) {
  bool tests_hip = false;
  for (const Directive *other = dead->first; other && other->next; other = other->next) {
    Guard guard;
    for (const Token *token = other->hash; token < other->end; token++) {
      tests_hip |= guard_read(token, context->options, &guard) && guard.kind == GUARD_HIP;
    }
    if (!branches_of(&context->branches, other)->dead) {
      return tests_hip ? other : NULL;
    }
  }
  return NULL;
}

static void mend_branch(RuleContext *context, const Directive *cuda, const Directive *hip) {
  Buffer copies = {.arena = context->scratch};
  const Token *first_name = NULL;
  for (const Directive *define = cuda + 1; define < cuda->next; define++) {
    const Token *const name = define->hash + 2;
    if (define->kind == DIRECTIVE_DEFINE && define->branch == cuda && does_work(define) &&
        !name->entry && !is_defined_for_amd(context, token_text(name))) {
      first_name = first_name ? first_name : name;
      buffer_format(&copies, "#ifndef %.*s\n%s\n#endif\n", TEXT_ARGS(token_text(name)),
                    rule_translated(context, define->hash, define->end - 1));
    }
  }
  if (first_name) {
    rule_insert_before(context, hip->next->hash, buffer_text(&copies).data);
    rule_report(context, hip->end, "hip-branch", SEVERITY_WARNING,
                rule_format(context,
                            "AMD takes this branch, which lacked %.*s; the macro was copied from "
                            "CUDA's branch",
                            TEXT_ARGS(token_text(first_name))),
                "Check that the rest of the branch is up to date, or remove it.");
  }
}

// The first of the project's headers that this branch includes, or NULL.
static const Include *header_of(const RuleContext *context, const Directive *branch) {
  array_each (const Include, include, &context->file->summary.includes) {
    const char *const place = context->source->text.data + include->offset;
    if (include->target && place > branch->hash->start && place < branch->next->hash->start) {
      return include;
    }
  }
  return NULL;
}

static bool has_macro(RuleContext *context, ProjectFile *header, Text name) {
  const FileList files = graph_included(context->scratch, context->project, header);
  array_each (ProjectFile *const, file, &files) {
    array_each (const MacroText, macro, &(*file)->summary.macros) {
      if (text_equal(macro->name, name)) {
        return true;
      }
    }
  }
  return false;
}

// The first macro of CUDA's header that pastes a name and that HIP's header lacks, or NULL. No
// function can stand for such a one, as it could for any other.
static const MacroText *missing_macro(RuleContext *context, const ProjectFile *cuda,
                                      ProjectFile *hip) {
  array_each (const MacroText, macro, &cuda->summary.macros) {
    if (macro->pastes && !has_macro(context, hip, macro->name)) {
      return macro;
    }
  }
  return NULL;
}

// Where each branch has a header of its own and HIP's is out of date, CUDA's takes its place.
static void mend_headers(RuleContext *context, const Directive *cuda, const Directive *hip) {
  const Include *const for_cuda = header_of(context, cuda);
  const Include *const for_hip = header_of(context, hip);
  if (!for_cuda || !for_hip || for_cuda->target == for_hip->target) {
    return;
  }
  const Token *const name = source_token_at(context->source, for_hip->offset);
  const MacroText *const missing = missing_macro(context, for_cuda->target, for_hip->target);
  if (missing) {
    const Token *const other = source_token_at(context->source, for_cuda->offset);
    rule_replace(context, name, name, rule_translated(context, other, other));
    rule_report(
        context, name, "hip-branch", SEVERITY_WARNING,
        rule_format(context,
                    "%s lacks the macro %.*s, so AMD now reads the translation of %s in its place",
                    for_hip->written, TEXT_ARGS(missing->name), for_cuda->written),
        "If the header for HIP has code that AMD needs, bring it up to date and translate again.");
  } else {
    rule_report(context, name, "hip-branch", SEVERITY_WARNING,
                rule_format(context, "AMD takes this branch, and so reads %s in place of %s",
                            for_hip->written, for_cuda->written),
                "If the build then lacks a name, remove this branch, so that the translation of "
                "CUDA's header is read.");
  }
}

static void mend_hip_branches(RuleContext *context) {
  array_each (const Directive, directive, &context->source->directives) {
    const Branch *const branch = branches_of(&context->branches, directive);
    const Directive *const hip = directive->next && branch->dead && !branch->is_settled
                                     ? hip_branch_beside(context, directive)
                                     : NULL;
    if (hip) {
      mend_branch(context, directive, hip);
      mend_headers(context, directive, hip);
    }
  }
}

const Rule HIP_BRANCHES_RULE = {
    .name = "hip_branches", .phase = PHASE_MOVE, .file = mend_hip_branches};
