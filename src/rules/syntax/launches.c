// Kernel launches. hipcc takes <<< >>>, so by default only the spaced forms that nvcc also takes
// are closed up. With --launch=macro each becomes a hipLaunchKernelGGL.
#include "rules/rule.h"

typedef struct {
  const Token *open_first; // <<<, or the first token of << <
  const Token *open_last;
  const Token *close_first;
  const Token *close_last;
  const Token *arguments; // the (, or NULL where a macro holds only the configuration
  size_t own_angles;      // the > of close_first that end template arguments in the configuration
} Launch;

static size_t angle_count(const Token *token, char angle) {
  return token->kind == TOKEN_PUNCTUATION && token->start[0] == angle &&
                 token->start[token->length - 1] == angle
             ? token->length
             : 0;
}

// The last token of a run of this angle that starts at `first`, and how many it has.
static const Token *angle_run(const Token *first, char angle, size_t *count) {
  const Token *token = first;
  for (*count = 0; angle_count(token, angle) && token - first < 8; token++) {
    *count += token->length;
  }
  return token - 1;
}

static bool read_launch(const Token *first, Launch *launch) {
  size_t count = 0;
  *launch = (Launch){.open_first = first, .open_last = angle_run(first, '<', &count)};
  if (count != 3 || token_is(first - 1, "operator")) {
    return false;
  }
  for (const Token *token = launch->open_last + 1;
       token - first < SYNTAX_REACH && !token_is_edge(token) && !token_symbol_in(token, ";})]");
       token = token_next(token)) {
    if (token->to_partner > 0) {
      token += token->to_partner;
    } else if (angle_count(token, '>')) {
      const Token *const last = angle_run(token, '>', &count);
      const Token *const next = token_next(last);
      if (count >= 3 && (next->symbol == '(' || next->kind == TOKEN_NAME || token_is_edge(next))) {
        launch->close_first = token;
        launch->close_last = last;
        launch->arguments = next->symbol == '(' && next->to_partner ? next : NULL;
        launch->own_angles = count - 3;
        return true;
      }
      token = last;
    }
  }
  return false;
}

// The first token of the expression that names the kernel, or NULL if there is none.
static const Token *kernel_start(const Token *open) {
  const Token *first = open;
  for (const Token *token = open - 1; open - token < SYNTAX_REACH;) {
    const Token *const angle = angle_count(token, '>') ? syntax_template_open(token) : NULL;
    if (angle) {
      token = angle - 1;
    } else if (token_symbol_in(token, ")]") && token->to_partner) {
      const Token *const bracket = token + token->to_partner;
      if (token_among(bracket - 1, "if for while switch") ||
          (first != open && first->kind == TOKEN_NAME)) {
        break;
      }
      first = bracket;
      token = bracket - 1;
    } else if (token->kind == TOKEN_NAME && !token_among(token, "else do return") &&
               !(token->in_directive && token_is(token - 1, "define"))) {
      first = syntax_qualified_start(token);
      if (!syntax_is_member_access(first) && !token_is(first - 1, "##")) {
        break;
      }
      token = first - 2;
      first--;
    } else {
      break;
    }
  }
  return first == open ? NULL : first;
}

static bool has_loose_comma(const Token *first, const Token *end) {
  for (const Token *token = first; token < end; token++) {
    if (token->symbol == ',') {
      return true;
    }
    token += token->symbol == '(' ? token->to_partner : 0;
  }
  return false;
}

static bool holds_directive(const Token *first, const Token *last) {
  for (const Token *token = first; token < last; token++) {
    if (token->kind == TOKEN_DIRECTIVE) {
      return true;
    }
  }
  return false;
}

// In `<<<1, size<1, 2>>>>` the last setting's own > is a part of the closing token.
static TokenRanges settings_of(const RuleContext *context, const Launch *launch) {
  const Token *end = launch->own_angles ? launch->open_last + 1 : launch->close_first;
  while (end < launch->close_first &&
         !(end->symbol == '<' && syntax_template_close(end) >= launch->close_first)) {
    end += end->to_partner > 0 ? end->to_partner : 1;
  }
  const TokenRanges settings = syntax_split(context->scratch, launch->open_last, end);
  if (settings.count > 0) {
    settings.items[settings.count - 1].end = launch->close_first;
  }
  return settings;
}

// nvcc takes `<<<{x, y}, ...>>>`, where clang needs the type.
static const char *type_for(const TokenRange *setting) {
  return setting->first->symbol == '{' ? "dim3" : "";
}

static const char *own_angles_of(const RuleContext *context, const Launch *launch) {
  return memset(arena_alloc(context->scratch, launch->own_angles + 1), '>', launch->own_angles);
}

static bool write_as_macro(RuleContext *context, const Launch *launch) {
  const Token *const kernel = launch->arguments ? kernel_start(launch->open_first) : NULL;
  const TokenRanges settings = settings_of(context, launch);
  if (!kernel || settings.count < 2 || settings.count > 4 ||
      token_is(launch->close_first - 1, "__VA_ARGS__") ||
      holds_directive(kernel, launch->arguments + launch->arguments->to_partner)) {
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
               rule_format(context, "%s%s%s", own_angles_of(context, launch),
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
  if (context->options->launch == LAUNCH_MACRO) {
    rule_set_suits_cuda(context, false);
    if (write_as_macro(context, launch)) {
      return;
    }
    rule_report(context, launch->open_first, "launch-kept", SEVERITY_NOTE,
                "this launch keeps its <<< >>>, since a macro or a directive hides a part of it",
                "hipcc compiles it as it is.");
  }
  const TokenRanges settings = settings_of(context, launch);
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
                 rule_format(context, "%s%s>>>", own_angles_of(context, launch),
                             launch->own_angles ? " " : ""));
  }
}

static void translate_launches(RuleContext *context) {
  // The search for "<" bytes is much faster than a walk over the tokens.
  const Text text = context->source->text;
  for (const char *at = text.data; (at = memchr(at, '<', (size_t)(text.data + text.length - at)));
       at++) {
    const char *second = at + 1 + strspn(at + 1, " \t");
    if (*second != '<' || second[1 + strspn(second + 1, " \t")] != '<') {
      continue;
    }
    const Token *const token = source_token_at(context->source, (size_t)(at - text.data));
    Launch launch;
    if (token->start == at && !angle_count(token - 1, '<') && read_launch(token, &launch)) {
      translate_launch(context, &launch);
    }
  }
}

const Rule LAUNCHES_RULE = {
    .name = "launches", .phase = PHASE_REWRITE, .suits_cuda = true, .file = translate_launches};
