// CUDA overloads the Bessel functions for float, and HIP does not. Their names are also those of
// many variables, so they are not in the tables.
#include "lex/declaration.h"
#include "rules/evident_type.h"
#include "rules/side.h"

static void provide_overload(RuleContext *context, const Token *name) {
  const Token *const open = name + 1;
  if (open->symbol != '(' || !open->to_partner || syntax_is_member_access(name) ||
      !syntax_function_body(name) || declaration_type_name(name) ||
      evident_variable_type(name, 0)) {
    return;
  }
  const TokenRanges arguments = syntax_split(context->scratch, open, token_partner(open));
  if (arguments.count == 1U + token_is(name, "yn") &&
      evident_type_of(context->source, arguments.items[arguments.count - 1]).type !=
          ARITHMETIC_DOUBLE &&
      side_is_cuda_file(context)) {
    rule_need_header(context, name, COMPAT_FOLDER "/bessel.h");
  }
}

const Rule BESSEL_RULE = {.words = "j0 j1 y0 y1 yn cyl_bessel_i0 cyl_bessel_i1",
                          .word = provide_overload};
