// Kernel launches. hipcc takes <<< >>>, so by default only the spaced forms that nvcc also takes
// are closed up. With --launch=macro each becomes a hipLaunchKernelGGL.
#include "rules/spaces/device_launch.h"
#include "rules/syntax/launch.h"

static bool has_loose_comma(const Token *first, const Token *end) {
  for (const Token *token = first; token < end; token++) {
    if (token->symbol == ',') {
      return true;
    }
    token += token->symbol == '(' ? token->to_partner : 0;
  }
  return false;
}

// nvcc takes `<<<{x, y}, ...>>>`, where clang needs the type.
static const char *type_for(const TokenRange *setting) {
  return setting->first->symbol == '{' ? "dim3" : "";
}

static bool write_as_macro(RuleContext *context, const Launch *launch) {
  const Token *const kernel = launch_kernel(launch);
  const TokenRanges settings = launch_settings(context, launch);
  if (!kernel || settings.count < 2 || settings.count > 4 ||
      token_is(launch->close_first - 1, "__VA_ARGS__") ||
      launch_holds_directive(kernel, token_partner(launch->arguments))) {
    return false;
  }
  // Round brackets keep the preprocessor from splitting at template commas, and unlike
  // HIP_KERNEL_NAME they survive being passed on to another macro.
  const bool wraps =
      has_loose_comma(kernel, launch->open_first) ||
      directive_has_parameter(source_directive_of(context->source, kernel), token_text(kernel));
  rule_insert_before(context, kernel, wraps ? "hipLaunchKernelGGL((" : "hipLaunchKernelGGL(");
  const Token *const name_end = launch->open_first - 1;
  const bool same_line = !memchr(token_space_before(launch->open_first).data, '\n',
                                 token_space_before(launch->open_first).length) &&
                         text_trim(token_space_before(launch->open_first)).length == 0;
  const char *const start =
      same_line ? name_end->start + name_end->length : launch->open_first->start;
  rule_replace_range(
      context,
      (Text){start, (size_t)(launch->open_last->start + launch->open_last->length - start)},
      rule_format(context, "%s,%s", wraps ? ")" : "",
                  token_space_before(launch->open_last + 1).length ? "" : " "));
  bool last_wrapped = false;
  array_each (const TokenRange, setting, &settings) {
    last_wrapped = has_loose_comma(setting->first, setting->end);
    if (last_wrapped || *type_for(setting)) {
      rule_insert_before(context, setting->first,
                         rule_format(context, "%s%s", last_wrapped ? "(" : "", type_for(setting)));
    }
    if (last_wrapped && setting->end != launch->close_first) {
      rule_insert_before(context, setting->end, ")");
    }
  }
  const Token *const first_argument = launch->arguments + 1;
  rule_replace(context, launch->close_first, launch->close_last,
               rule_format(context, "%s%s%s", launch_own_angles(context, launch),
                           last_wrapped ? ")" : "",
                           settings.count == 2   ? ", 0, 0"
                           : settings.count == 3 ? ", 0"
                                                 : ""));
  const bool only_rest = token_is(first_argument, "__VA_ARGS__") && first_argument[1].symbol == ')';
  const char *const joint = first_argument->symbol == ')'               ? ""
                            : only_rest                                 ? ", ##"
                            : token_space_before(first_argument).length ? ","
                                                                        : ", ";
  rule_replace(context, launch->arguments, launch->arguments, joint);
  return true;
}

static void translate_launch(RuleContext *context, const Launch *launch) {
  rule_need_header(context, launch->open_first, RUNTIME_HEADER);
  const uint32_t offset = (uint32_t)(launch->open_first->start - context->source->text.data);
  if (offset < context->file->first_kernel_use &&
      !rule_is_fenced(context, launch->open_first->start)) {
    context->file->first_kernel_use = offset;
  }
  if (device_launch_rewrites(context, launch)) {
    return;
  }
  if (context->options->launch == LAUNCH_MACRO) {
    rule_set_suits_cuda(context, false);
    if (write_as_macro(context, launch)) {
      return;
    }
    rule_report(context, launch->open_first, "launch-kept", SEVERITY_NOTE,
                "this launch keeps its <<< >>>, since a macro or a directive hides a part of it",
                "hipcc compiles it as it is.");
  }
  const TokenRanges settings = launch_settings(context, launch);
  array_each (const TokenRange, setting, &settings) {
    if (*type_for(setting)) {
      rule_insert_before(context, setting->first, type_for(setting));
    }
  }
  if (launch->open_first != launch->open_last) {
    rule_replace(context, launch->open_first, launch->open_last, "<<<");
  }
  if (launch->close_first != launch->close_last &&
      !(launch->own_angles && launch->close_last->length == 3 &&
        token_space_before(launch->close_last).length)) {
    rule_replace(context, launch->close_first, launch->close_last,
                 rule_format(context, "%s%s>>>", launch_own_angles(context, launch),
                             launch->own_angles ? " " : ""));
  }
}

static void translate_launches(RuleContext *context) {
  for (Launch launch = {0}; launch_next(context->source, &launch);) {
    translate_launch(context, &launch);
  }
}

const Rule LAUNCHES_RULE = {
    .name = "launches", .phase = PHASE_REWRITE, .suits_cuda = true, .file = translate_launches};
