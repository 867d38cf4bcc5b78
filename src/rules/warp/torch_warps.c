// On AMD, PyTorch's own warp size and warp functions are as wide as a wave. Code that uses only
// those is right, and so is code that uses only CUDA's. This reports a file that mixes them.
#include "lex/namesakes.h"
#include "rules/facts.h"
#include "rules/warp/warp_call.h"

#define TORCH_NAMES                                                                                \
  "C10_WARP_SIZE warp_size WARP_SHFL WARP_SHFL_UP WARP_SHFL_DOWN WARP_SHFL_XOR WARP_BALLOT "       \
  "ACTIVE_MASK"

static bool includes_torch(RuleContext *context) {
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const Include, include, &(*file)->summary.includes) {
      Text path = text_of(include->written), folder = {0};
      if (!include->target && text_split(&path, '/', &folder) &&
          text_among(folder, "ATen c10 torch")) {
        return true;
      }
    }
  }
  return false;
}

static bool uses_cuda_warps(const RuleContext *context) {
  array_each (const MappingEntry *const, entry, &context->file->summary.spelled) {
    if (text_among((*entry)->name, "warpSize " WARP_CALLS) &&
        !text_is((*entry)->name, "__syncwarp")) {
      return true;
    }
  }
  return false;
}

static bool is_own(RuleContext *context, const Token *name) {
  const MacroTexts *const macros = map_get(&context->index->macros, token_text(name));
  for (size_t i = 0; macros && i < macros->count; i++) {
    if (rule_is_related(context, macros->items[i]->file)) {
      return true;
    }
  }
  return facts_have_owner(context, name, OWNER_PROJECT) ||
         namesake_definitions(context->source, token_text(name)).count > 0;
}

static void check_name(RuleContext *context, const Token *name) {
  const bool is_torch_spelling =
      !token_is(name, "warp_size") || (token_is(name - 2, "cuda") && token_is(name - 4, "at"));
  if (is_torch_spelling && context->options->warp == WARP_32 && uses_cuda_warps(context) &&
      includes_torch(context) && !is_own(context, name)) {
    rule_report(context, name, "mixed-warp-size", SEVERITY_WARNING,
                rule_format(context,
                            "PyTorch's %.*s works on a wave of up to 64 lanes, while this file's "
                            "CUDA warp functions keep 32",
                            TEXT_ARGS(token_text(name))),
                "Use CUDA's names or PyTorch's throughout the kernel.");
  }
}

const Rule TORCH_WARPS_RULE = {
    .name = "torch_warps", .phase = PHASE_REWRITE, .words = TORCH_NAMES, .word = check_name};
