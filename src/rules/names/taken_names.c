// HIP has functions that CUDA lacks and that programs write themselves, such as __lanemask_lt. The
// program's must not stand beside HIP's: its lanes are a warp's, and HIP's headers need a wave's.
#include "rules/rule.h"

static bool is_defined_in_unit(RuleContext *context, const Token *name) {
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const char *const, taken, &(*file)->summary.taken_names) {
      if (token_is(name, *taken)) {
        return true;
      }
    }
  }
  return false;
}

static void rename_own(RuleContext *context, const Token *name) {
  if (!syntax_is_member_access(name) && is_defined_in_unit(context, name)) {
    const Text text = token_text(name);
    const Text bare = text_slice(text, text.data[0] == '_' ? strlen("__") : 0, text.length);
    rule_replace(context, name, name, rule_format(context, "cu2hip_own_%.*s", TEXT_ARGS(bare)));
  }
}

const Rule TAKEN_NAMES_RULE = {
    .name = "taken_names", .phase = PHASE_RENAME, .words = SUMMARY_TAKEN_NAMES, .word = rename_own};
