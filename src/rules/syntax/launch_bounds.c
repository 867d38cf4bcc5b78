// The second argument of __launch_bounds__ is blocks for each multiprocessor in CUDA, and waves for
// each execution unit in HIP. Either way it only limits registers, to a number that was tuned for
// NVIDIA's register file, so it is dropped and not converted.
#include "rules/rule.h"

#define ADVICE "To limit registers on AMD, add __attribute__((amdgpu_waves_per_eu(N))) and measure."

static bool has_bare_comma(TokenRange argument) {
  for (const Token *token = argument.first; token < argument.end; token++) {
    if (token->symbol == ',') {
      return true;
    }
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return false;
}

// Only the line breaks stay.
static void drop_lines(RuleContext *context, const Token *first, const Token *close) {
  for (const Token *token = first; token < close; token++) {
    const Text space = token_space_before(token);
    const size_t before = text_contains(space, "\n") ? 0 : space.length;
    rule_replace_range(context, (Text){token->start - before, token->length + before}, "");
  }
}

static void translate_bounds(RuleContext *context, const Token *keyword) {
  const Token *const close = keyword[1].symbol == '(' ? token_partner(keyword + 1) : NULL;
  if (!close || token_is(keyword - 1, "define") || rule_is_dead(context, keyword)) {
    return;
  }
  const TokenRanges arguments = syntax_split(context->scratch, keyword + 1, close);
  if (arguments.count == 0 || arguments.items[0].first == arguments.items[0].end) {
    return;
  }
  const TokenRange threads = arguments.items[0];
  // HIP's macro counts its arguments, and would count a template's too.
  if (has_bare_comma(threads)) {
    rule_wrap(context, threads, "(", ")");
  }
  bool is_hidden = token_is(threads.first, "__VA_ARGS__");
  for (const Token *token = threads.first; token < close; token++) {
    is_hidden = is_hidden || token_is_edge(token);
  }
  if (is_hidden) {
    rule_report(context, keyword, "launch-bounds", SEVERITY_WARNING,
                "a second argument of __launch_bounds__, if there is one, means waves for each "
                "execution unit in HIP",
                "Pass only the first. " ADVICE);
  } else if (arguments.count > 1) {
    drop_lines(context, threads.end, close);
    rule_report(context, arguments.items[1].first, "launch-bounds", SEVERITY_NOTE,
                "the number of blocks in __launch_bounds__ is dropped: HIP reads it as waves",
                ADVICE);
  }
}

const Rule LAUNCH_BOUNDS_RULE = {.name = "launch_bounds",
                                 .phase = PHASE_REWRITE,
                                 .suits_cuda = true,
                                 .words = "__launch_bounds__",
                                 .word = translate_bounds};
