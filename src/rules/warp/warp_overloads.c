// Programs bring their own __shfl for a double or a struct, or define it as a macro for the _sync
// form. HIP's headers declare these names too, and would clash. So the project's own are renamed
// along with CUDA's, and overload or hide the compat header's as they did CUDA's. CUB's warp
// classes are renamed here where the rule for namespaces cannot tell that they are CUB's.
#include "rules/names/names.h"
#include "rules/warp/warp_call.h"

static void rename_own(RuleContext *context, const Token *name) {
  if (!warp_call_renames_own(context, name) || !names_is_code(context, name) ||
      names_is_pasted(name)) {
    return;
  }
  const MappingChoice choice = rule_choose(context, name->entry, -1);
  if (choice.available) {
    rule_replace(context, name, name, choice.row->hip);
    rule_need_header(context, name, COMPAT_FOLDER "/warp.h");
  }
}

// `typedef WarpScan<int> WarpScan;` after a using-directive, or `CUB_NAMESPACE::WarpScan<int>`.
// Left to hipCUB, these would compile, and be 64 lanes wide.
static void rename_class(RuleContext *context, const Token *name) {
  const Token *const close = name[1].symbol == '<' ? syntax_template_close(name + 1) : NULL;
  if (!close || context->options->warp != WARP_32 || !rule_unit_includes(context, "cub")) {
    return;
  }
  const bool hides_itself =
      token_is(name - 1, "typedef") && text_equal(token_text(close + 1), token_text(name));
  const bool is_behind_macro =
      token_is(name - 1, "::") && text_contains(token_text(name - 2), "CUB");
  if (hides_itself || is_behind_macro) {
    rule_replace(context, syntax_qualified_start(name), name,
                 rule_format(context, "cu2hip_cub::%.*s", TEXT_ARGS(token_text(name))));
    rule_need_header(context, name, COMPAT_FOLDER "/cub_warp.h");
  }
}

static void rename_word(RuleContext *context, const Token *name) {
  (name->start[0] == '_' ? rename_own : rename_class)(context, name);
}

const Rule WARP_OVERLOADS_RULE = {.name = "warp_overloads",
                                  .phase = PHASE_RENAME,
                                  .words = WARP_CALLS " " WARP_CLASSES,
                                  .word = rename_word};
