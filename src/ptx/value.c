// This writes each kind of PTX argument in C++: a number, a register, an operand or an expression
// of them. It refuses a term that has no such form.
#include "ptx/value.h"

#include "ptx/forms.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>

void writer_refuse(Writer *writer, const char *what, const char *advice) {
  if (!writer->code->refusal) {
    writer->code->refusal = what;
    writer->code->advice = advice ? advice
                                  : "Write this statement in C++, or with AMD's builtins under "
                                    "#ifdef __HIP_PLATFORM_AMD__.";
    writer->code->line = writer->line;
  }
}

static void refuse_term(Writer *writer, const char *what, Text text) {
  writer_refuse(writer, string_format(writer->arena, "%s '%.*s'", what, TEXT_ARGS(text)), NULL);
}

void value_write_identifier(Buffer *out, Text name) {
  for (size_t i = 0; i < name.length; i++) {
    const unsigned char next = (unsigned char)name.data[i];
    if (isalnum(next) || next == '_') {
      buffer_add_char(out, name.data[i]);
    } else {
      buffer_format(out, "x%02x", next);
    }
  }
}

void value_write_register_name(Buffer *out, const PtxRegister *declared) {
  if (declared->shared) {
    buffer_format(out, "cu2hip_reg%u_", declared->shared);
  } else if (declared->number) {
    buffer_format(out, "reg%u_", declared->number);
  } else {
    buffer_add_string(out, declared->range ? "regs_" : "reg_");
  }
  value_write_identifier(out, declared->name);
}

static bool is_real_number(Text number) {
  const int radix = number.length > 1 ? tolower((unsigned char)number.data[1]) : 0;
  return number.data[0] == '0' && radix && strchr("xfd", radix)
             ? radix != 'x'
             : text_contains(number, ".") || text_contains(number, "e") ||
                   text_contains(number, "E");
}

// PTX's real literals take the type that they are used as. They are written as that type's bits.
static void write_real(Writer *writer, Text number, bool is_negated, Text type) {
  const char *digits = text_copy(writer->arena, number);
  const int radix = digits[0] == '0' ? tolower((unsigned char)digits[1]) : 0;
  const bool is_double = text_ends_with(type, "64");
  char *end = NULL;
  uint64_t bits = 0;
  if (radix == 'f' || radix == 'd') {
    bits = strtoull(digits + 2, &end, 16);
  } else {
    (void)strtod(digits, &end);
  }
  if (*end || (!is_double && !text_ends_with(type, "32"))) {
    refuse_term(writer, "the PTX number", number);
  } else if (radix != 'f' && radix != 'd') {
    buffer_format(&writer->out, is_double ? "%s%s" : "float(%s%s)", is_negated ? "-" : "", digits);
  } else if ((radix == 'd') == is_double) {
    bits ^= (uint64_t)is_negated << (is_double ? 63 : 31);
    buffer_format(&writer->out, "0x%" PRIx64 "u", bits);
  } else {
    buffer_format(&writer->out, "%s(%s@reg(0x%" PRIx64 "u).as<%s>())",
                  is_double ? "double" : "float", is_negated ? "-" : "", bits,
                  is_double ? "float" : "double");
  }
}

// PTX computes constants in 64 bits.
static void write_integer(Writer *writer, Text number, bool in_expression) {
  const bool is_unsigned = text_ends_with(number, "U");
  const char *digits = text_copy(writer->arena, text_slice(number, 0, number.length - is_unsigned));
  const bool is_binary = digits[0] == '0' && tolower((unsigned char)digits[1]) == 'b';
  char *end = NULL;
  errno = 0;
  const uint64_t value = is_binary ? strtoull(digits + 2, &end, 2) : strtoull(digits, &end, 0);
  if (*end || errno) {
    refuse_term(writer, "the PTX number", number);
    return;
  }
  if (is_binary) {
    buffer_format(&writer->out, "0x%" PRIx64, value);
  } else {
    buffer_add_string(&writer->out, digits);
  }
  buffer_add_string(&writer->out, is_unsigned || value > INT64_MAX ? "ull"
                                  : in_expression                  ? "ll"
                                                                   : "");
}

static void write_special_register(Writer *writer, Text name) {
  const SpecialRegister *special = form_special_register(name);
  if (!special) {
    writer_refuse(writer, string_format(writer->arena, "the PTX name '%.*s'", TEXT_ARGS(name)),
                  "It is neither a special register that AMD has a counterpart of, nor declared "
                  "with .reg earlier in this block. Pass the value as an operand.");
    return;
  }
  buffer_add_string(&writer->out, special->value);
  string_list_add(writer->arena, &writer->code->headers, special->header);
  if (special->caveat) {
    writer->code->caveat = special->caveat;
  }
}

static void write_term(Writer *writer, const Term *term, bool in_expression) {
  switch (term->kind) {
  case TERM_OPERAND:
    buffer_format(&writer->out, "%c%zu%c", OPERAND_MARK, term->index, OPERAND_MARK);
    break;
  case TERM_REGISTER:
    value_write_register_name(&writer->out, term->declared);
    if (term->declared->range) {
      buffer_format(&writer->out, "[%zu]", term->index);
    }
    break;
  case TERM_NUMBER:
    write_integer(writer, term->text, in_expression);
    break;
  case TERM_PARAMETER:
    buffer_format(&writer->out, "@reg(%.*s)", TEXT_ARGS(term->text));
    break;
  case TERM_NAME:
    write_special_register(writer, term->text);
    break;
  case TERM_OPERATOR:
    buffer_add(&writer->out, term->text);
    break;
  }
}

static void write_expression(Writer *writer, const Value *value) {
  bool follows_term = false;
  array_each (const Term, term, value) {
    const bool is_operator = term->kind == TERM_OPERATOR;
    const bool is_binary = is_operator && follows_term && !text_is(term->text, ")");
    const bool is_register = !is_operator && term->kind != TERM_NUMBER;
    const bool doubles_sign =
        is_operator && !is_binary && term > value->items && text_equal(term[-1].text, term->text);
    buffer_add_string(&writer->out, is_binary || doubles_sign ? " " : is_register ? "@whole(" : "");
    write_term(writer, term, true);
    buffer_add_string(&writer->out, is_binary ? " " : is_register ? ")" : "");
    follows_term = !is_operator || text_is(term->text, ")");
  }
}

void value_write(Writer *writer, const Value *value, Text type) {
  const Term *last = &value->items[value->count - 1];
  const bool is_negated = value->count == 2 && text_is(value->items[0].text, "-");
  array_each (const Term, term, value) {
    if (term->selector.length > 0) {
      refuse_term(writer, "the PTX selector", term->selector);
    }
  }
  if ((value->count == 1 || is_negated) && last->kind == TERM_NUMBER &&
      is_real_number(last->text)) {
    write_real(writer, last->text, is_negated, type);
  } else if (value->count == 1) {
    write_term(writer, last, false);
  } else if (value->count == 2 && last->kind == TERM_REGISTER && last->declared->is_predicate) {
    buffer_add(&writer->out, value->items[0].text);
    write_term(writer, last, false);
  } else {
    write_expression(writer, value);
  }
}

void value_write_part(Writer *writer, const Value *value, Text type) {
  const Text selector = value->items[0].selector;
  if (value->count > 1 || !text_among(selector, "b0 b1 b2 b3 h0 h1")) {
    value_write(writer, value, type);
    return;
  }
  buffer_format(&writer->out, "@part<%s>(", form_type(type));
  write_term(writer, &value->items[0], false);
  buffer_format(&writer->out, ", %c, %d)", selector.data[1], selector.data[0] == 'b' ? 8 : 16);
}

void value_write_destination(Writer *writer, const Value *value) {
  const Term *term = &value->items[0];
  if (value->count == 1 && text_is(term->text, "_")) {
    buffer_add_string(&writer->out, "@reg()");
    return;
  }
  if (value->count > 1 || term->kind == TERM_NUMBER || term->kind == TERM_PARAMETER ||
      (term->kind == TERM_NAME && form_special_register(term->text))) {
    refuse_term(writer, "the PTX destination", term->text);
  }
  if (term->kind == TERM_OPERAND) {
    // PTX lets a statement overwrite the register that holds an input.
    const Text constraint = writer->program->source.operands[term->index].constraint;
    writer->needs_lambda = writer->needs_lambda || constraint.length < 2;
  }
  value_write(writer, value, text_of(""));
}
