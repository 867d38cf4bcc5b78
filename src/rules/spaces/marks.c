// A file that spells no __device__ may be read by a host compiler, so it gets compat's macros.
#include "rules/spaces/marks.h"

const Token *marks_place(const Token *name) {
  const Token *place = syntax_statement_start(name);
  if (place->in_directive && token_is(place, "define")) {
    place = place[2].symbol == '(' && token_space_before(place + 2).length == 0
                ? token_step(place + 2)
                : place + 2;
  }
  for (const Token *token = place; token < name; token = token_next(token)) {
    if (token_is(token, "template")) {
      const Token *const close = token[1].symbol == '<' ? syntax_template_close(token + 1) : NULL;
      token = close ? close : token;
      place = token_next(token);
    } else if (token->symbol == ':' || token->kind == TOKEN_STRING) {
      place = token_next(token);
    } else if (token->to_partner > 0) {
      token = token_partner(token);
    }
  }
  return place;
}

void marks_add(RuleContext *context, const Token *name, unsigned marks) {
  const Token *const place = marks_place(name);
  const bool spells_marks =
      marks & MARK_GLOBAL || text_contains(context->source->text, "__device__");
  rule_insert_before(context, place,
                     rule_format(context, "%s%s%s", marks & MARK_GLOBAL ? "__global__ " : "",
                                 !(marks & MARK_HOST) ? ""
                                 : spells_marks       ? "__host__ "
                                                      : "CU2HIP_HOST ",
                                 !(marks & MARK_DEVICE) ? ""
                                 : spells_marks         ? "__device__ "
                                                        : "CU2HIP_DEVICE "));
  if (!spells_marks) {
    rule_need_header(context, place, COMPAT_FOLDER "/spaces.h");
  }
}
