// A template's T may be a vector or a complex number. In CUDA `T{1}` then sets the first element;
// in HIP it sets them all, and `T x = {1}` does not compile.
#include "lex/declaration.h"
#include "rules/evident_type.h"
#include "rules/operand.h"

#define ZEROS "0 0.0 0. 0.f 0.0f"

// In tokens.
enum { LONGEST_NUMBER = 16 };

// Of a function or a class around it.
static bool is_template_parameter(const Token *type) {
  const Token *open = syntax_enclosing_brace(type);
  for (size_t depth = 0; open && depth < SYNTAX_REACH;
       open = syntax_enclosing_brace(open), depth++) {
    for (const Token *token = syntax_statement_start(open); token < open; token++) {
      if (token_symbol_in(token + 2, ",>=") &&
          text_equal(token_text(token + 1), token_text(type)) &&
          token_among(token, "typename class")) {
        return true;
      }
    }
  }
  return false;
}

// The type that these braces initialise, or whose array they do.
static const Token *initialised_type(const Token *open, bool *is_array) {
  const Token *name = open - 1 - (open[-1].symbol == '=');
  for (; name->symbol == ']' && name->to_partner; *is_array = true) {
    name = token_partner(name) - 1;
  }
  if (name->kind != TOKEN_NAME || name[-1].symbol == '*') {
    return NULL;
  }
  const Token *const declared = declaration_type_name(name);
  const Token *const type = declared ? declared : name + 1 == open ? name : NULL;
  return type && !token_is(type - 1, "::") && type[1].symbol != '<' ? type : NULL;
}

// A variable whose type is another parameter is a number in some instances.
static bool may_be_number(RuleContext *context, TokenRange value, const Token *generic) {
  if (value.first + 1 == value.end && value.first->kind == TOKEN_NAME) {
    const Token *const type = evident_variable_type(value.first, 0);
    if (type && is_template_parameter(type)) {
      return !text_equal(token_text(type), token_text(generic));
    }
  }
  return syntax_split(context->scratch, value.first - 1, value.end).count == 1 &&
         evident_type_of(context->source, value).type != ARITHMETIC_UNKNOWN;
}

static void complete_lone_number(RuleContext *context, const Token *open) {
  const TokenRange number = {open + 1, token_partner(open)};
  const bool is_zero =
      open->to_partner == 2 + (open[1].symbol == '-') && token_among(number.end - 1, ZEROS);
  bool is_array = false;
  const Token *const type = initialised_type(open, &is_array);
  if (!type || (is_zero && open[-1].symbol != '=' && !is_array) || !is_template_parameter(type) ||
      !may_be_number(context, number, type)) {
    return;
  }
  const char *const generic = text_copy(context->scratch, token_text(type));
  if (!is_zero) {
    operand_wrap(context, number, rule_format(context, "CU2HIP_FIRST_OF(%s, ", generic), ")");
    rule_need_header(context, open, COMPAT_FOLDER "/vector_of.h");
  } else if (is_array) {
    operand_wrap(context, number, rule_format(context, "%s{", generic), "}");
  } else {
    rule_insert_before(context, open, generic);
  }
}

static void complete_lone_numbers(RuleContext *context) {
  if (context->file->is_c || !rule_unit_has_vectors(context)) {
    return;
  }
  for (const Token *open = context->source->tokens; open->kind != TOKEN_END; open++) {
    if (open->symbol == '{' && open->to_partner > 1 && open->to_partner <= LONGEST_NUMBER &&
        open[-1].symbol != ')' && !token_symbol_in(token_partner(open) - 1, ";}")) {
      complete_lone_number(context, open);
    }
  }
}

const Rule GENERIC_VECTORS_RULE = {.file = complete_lone_numbers};
