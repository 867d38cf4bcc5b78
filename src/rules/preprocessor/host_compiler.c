// CUDA's headers give every compiler the same marks and the same vector types. HIP's give a host
// compiler no __align__, and give C vectors that are not aligned, so a struct would have one layout
// in a C file and another in a HIP file. A file that a host compiler reads gets a header for that.
#include "lex/vector_names.h"
#include "project/graph.h"
#include "rules/rule.h"

#define MARKS "__align__ __builtin_align__ __launch_bounds__ __managed__"

static bool includes_toolkit(const RuleContext *context, ProjectFile *unit) {
  const FileList files = graph_included(context->scratch, context->project, unit);
  array_each (ProjectFile *const, file, &files) {
    array_each (const Include, include, &(*file)->summary.includes) {
      if (include->toolkit && !include->target && !include->is_for_hipcc && !include->is_test) {
        return true;
      }
    }
  }
  return false;
}

static bool is_read_by_host_unit(const RuleContext *context, bool must_be_c) {
  const FileList above = graph_including(context->scratch, context->project, context->file);
  array_each (ProjectFile *const, file, &above) {
    if ((*file)->role == ROLE_HOST_UNIT && !(*file)->summary.has_kernels &&
        ((*file)->is_c || !must_be_c) && includes_toolkit(context, *file)) {
      return true;
    }
  }
  return false;
}

static bool is_use(RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  return (!directive ||
          (directive->kind == DIRECTIVE_DEFINE && token >= directive_macro_body(directive))) &&
         !branches_for_hipcc_at(&context->branches, token->start) &&
         !rule_is_dead(context, token) && rule_is_cuda_name(context, token);
}

static void add_host_headers(RuleContext *context) {
  const Token *mark = NULL;
  const Token *vector = NULL;
  array_each (const Token *const, token, &context->source->mapped) {
    const bool is_mark = !mark && token_among(*token, MARKS);
    const size_t rank = vector ? 0 : vector_rank(token_text(*token));
    if ((is_mark || rank == 2 || rank == 4) && is_use(context, *token)) {
      *(is_mark ? &mark : &vector) = *token;
    }
  }
  if (mark && is_read_by_host_unit(context, false)) {
    rule_need_header(context, mark, COMPAT_FOLDER "/host_marks.h");
  }
  if (vector && is_read_by_host_unit(context, true)) {
    rule_need_header(context, vector, COMPAT_FOLDER "/c_vectors.h");
  }
}

const Rule HOST_COMPILER_RULE = {
    .name = "host_compiler", .phase = PHASE_REWRITE, .file = add_host_headers};
