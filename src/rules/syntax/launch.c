// nvcc also takes the angles of a launch with spaces between them.
#include "rules/syntax/launch.h"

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

const Token *launch_kernel(const Launch *launch) {
  const Token *const open = launch->open_first;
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
  return first == open || !launch->arguments ? NULL : first;
}

bool launch_holds_directive(const Token *first, const Token *last) {
  for (const Token *token = first; token < last; token++) {
    if (token->kind == TOKEN_DIRECTIVE) {
      return true;
    }
  }
  return false;
}

// In `<<<1, size<1, 2>>>>` the last setting's own > is a part of the closing token.
TokenRanges launch_settings(const RuleContext *context, const Launch *launch) {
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

const char *launch_own_angles(const RuleContext *context, const Launch *launch) {
  return memset(arena_alloc(context->scratch, launch->own_angles + 1), '>', launch->own_angles);
}

bool launch_next(const Source *source, Launch *launch) {
  // The search for "<" bytes is much faster than a walk over the tokens.
  const Text text = source->text;
  for (const char *at = launch->open_first ? launch->open_first->start + 1 : text.data;
       (at = memchr(at, '<', (size_t)(text.data + text.length - at))); at++) {
    const char *second = at + 1 + strspn(at + 1, " \t");
    if (*second != '<' || second[1 + strspn(second + 1, " \t")] != '<') {
      continue;
    }
    const Token *const token = source_token_at(source, (size_t)(at - text.data));
    if (token->start == at && !angle_count(token - 1, '<') && read_launch(token, launch)) {
      return true;
    }
  }
  return false;
}
