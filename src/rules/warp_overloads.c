// Programs bring their own __shfl for a double or a struct, or define it as a macro for the _sync
// form. HIP's headers declare these names too, and would clash. So the project's own are renamed
// along with CUDA's, and overload or hide the compat header's as they did CUDA's.
#include "rules/names.h"
#include "rules/warp_call.h"

static void rename_own(RuleContext *context, const Token *name) {
  const OwnName *const own = name->entry ? rule_own_name(context, name->entry->name) : NULL;
  if (!own || context->options->warp != WARP_32 || own->restates_toolkit ||
      (own->scope != SCOPE_GLOBAL && own->what != DECLARES_MACRO) ||
      syntax_is_member_access(name) || syntax_qualified_start(name) < name - 1 ||
      !names_is_code(context, name) || names_is_pasted(name)) {
    return;
  }
  const MappingChoice choice = rule_choose(context, name->entry, -1);
  if (choice.available) {
    rule_replace(context, name, name, choice.row->hip);
    rule_need_header(context, name, COMPAT_FOLDER "/warp.h");
  }
}

const Rule WARP_OVERLOADS_RULE = {.words = WARP_CALLS, .word = rename_own};
