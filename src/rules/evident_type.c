#include "rules/evident_type.h"

#include "lex/declaration.h"
#include "lex/namesakes.h"

// How far back a declaration is looked for, and how deep brackets and macros are followed.
enum { DECLARATION_REACH = 1500, DEPTH_LIMIT = 6, LENGTH_LIMIT = 64 };
// A function is declared among the first uses of its name.
enum { MOST_NAMESAKES = 200 };

static const EvidentType UNKNOWN = {ARITHMETIC_UNKNOWN, false};

static EvidentType type_of(const Source *source, TokenRange expression, unsigned depth);

Arithmetic evident_type_named(const Token *last) {
  static const char *const NAMES[] = {
      [ARITHMETIC_SMALL] = "bool int8_t uint8_t int16_t uint16_t uchar ushort",
      [ARITHMETIC_INT] = "int32_t",
      [ARITHMETIC_UNSIGNED] = "uint32_t uint",
      [ARITHMETIC_LONG] = "int64_t ptrdiff_t",
      [ARITHMETIC_UNSIGNED_LONG] = "size_t uint64_t ulong",
      [ARITHMETIC_FLOAT] = "float",
      [ARITHMETIC_DOUBLE] = "double",
  };
  for (size_t i = 0; i < countof(NAMES); i++) {
    if (token_among(last, NAMES[i])) {
      return token_is(last - 1, "long") ? ARITHMETIC_UNKNOWN : (Arithmetic)i;
    }
  }
  unsigned is_unsigned = 0;
  Arithmetic type = ARITHMETIC_INT;
  const Token *word = last;
  for (; token_among(word, "int unsigned signed long short char"); word--) {
    is_unsigned |= token_is(word, "unsigned");
    type = token_among(word, "short char") ? ARITHMETIC_SMALL
           : token_is(word, "long")        ? ARITHMETIC_LONG
                                           : type;
  }
  return word == last               ? ARITHMETIC_UNKNOWN
         : type == ARITHMETIC_SMALL ? type
                                    : (Arithmetic)(type + is_unsigned);
}

static uint32_t letter_bit(char letter) {
  return 1U << ((letter | 0x20) - 'a');
}

static Arithmetic type_of_number(Text number) {
  uint32_t letters = 0;
  bool has_point = false;
  for (size_t i = 0; i < number.length; i++) {
    const char character = number.data[i];
    if (character == '_') {
      return ARITHMETIC_UNKNOWN;
    }
    has_point |= character == '.';
    letters |= (character | 0x20) >= 'a' && (character | 0x20) <= 'z' ? letter_bit(character) : 0;
  }
  const bool is_hex = letters & letter_bit('x');
  if (has_point || letters & letter_bit(is_hex ? 'p' : 'e')) {
    return (number.data[number.length - 1] | 0x20) == 'f' ? ARITHMETIC_FLOAT : ARITHMETIC_DOUBLE;
  }
  const bool is_full = is_hex && number.length >= 10 && number.data[2] > '7';
  const bool is_long = letters & letter_bit('l') || number.length > 11;
  return (Arithmetic)((is_long ? ARITHMETIC_LONG : ARITHMETIC_INT) +
                      (letters & letter_bit('u') || is_full));
}

const Directive *evident_macro(const Source *source, const Token *name) {
  const Definitions all = namesake_definitions(source, token_text(name));
  return all.count == 1 && !directive_macro_parameters(all.items[0]) ? all.items[0] : NULL;
}

// Whether the block or the parameter list that holds a declaration is still open at `use`.
static bool reaches(const Token *declared, const Token *use) {
  const Token *const open = token_enclosing(declared);
  const Token *const close = open ? token_partner(open) : NULL;
  if (!close || close > use) {
    return true;
  }
  const Token *const body = close + 1 + token_is(close + 1, "const");
  return open->symbol == '(' &&
         (body->symbol == '{' ? body + body->to_partner > use : use - close < LENGTH_LIMIT);
}

const Token *evident_variable_type(const Token *name, size_t subscripts) {
  // A list of values declares nothing, and may be a table of thousands.
  const Token *start = name;
  for (const Token *open = token_enclosing(name);
       open && name - start < DECLARATION_REACH && open->symbol == '{' &&
       token_symbol_in(token_previous(open), "=,");
       open = token_enclosing(open)) {
    start = open;
  }
  for (const Token *token = start - 1; token->kind != TOKEN_END && name - token < DECLARATION_REACH;
       token--) {
    if (token->length != name->length || memcmp(token->start, name->start, name->length) != 0) {
      continue;
    }
    const Token *const type = declaration_type_name(token);
    if (type && reaches(token, name)) {
      size_t levels = 0;
      for (const Token *before = token - 1; before > type && before->symbol != ','; before--) {
        levels += before->symbol == '*';
      }
      for (const Token *after = token + 1; after->symbol == '[' && after->to_partner;
           after += after->to_partner + 1) {
        levels++;
      }
      return levels == subscripts ? type : NULL;
    }
  }
  return NULL;
}

static EvidentType type_of_variable(const Source *source, const Token *name, size_t subscripts,
                                    unsigned depth) {
  const Token *const type = evident_variable_type(name, subscripts);
  if (type) {
    return (EvidentType){evident_type_named(type), false};
  }
  const Directive *const macro = subscripts ? NULL : evident_macro(source, name);
  return macro ? type_of(source, (TokenRange){directive_macro_body(macro), macro->end}, depth + 1)
               : UNKNOWN;
}

static EvidentType type_of_call(const Source *source, const Token *name, const Token *open,
                                unsigned depth) {
  if (token_is(name, "sizeof")) {
    return (EvidentType){ARITHMETIC_UNSIGNED_LONG, true};
  }
  if (token_is(name, "static_cast") && open[-2].kind == TOKEN_NAME) {
    return (EvidentType){evident_type_named(open - 2), false};
  }
  if (token_among(name, "min max abs")) {
    return type_of(source, (TokenRange){open + 1, token_partner(open)}, depth + 1);
  }
  if (token_among(name, "fabsf sqrtf expf logf powf sinf cosf fminf fmaxf floorf ceilf")) {
    return (EvidentType){ARITHMETIC_FLOAT, false};
  }
  return (EvidentType){evident_type_named(name), false};
}

// Reads one operand from `*at`, and leaves that after it.
static EvidentType type_of_operand(const Source *source, const Token **at, unsigned depth) {
  const Token *const first = (*at)++;
  if (first->kind == TOKEN_NUMBER || first->kind == TOKEN_CHARACTER) {
    return (EvidentType){
        first->kind == TOKEN_NUMBER ? type_of_number(token_text(first)) : ARITHMETIC_SMALL, true};
  }
  if (first->symbol == '(' && first->to_partner && depth < DEPTH_LIMIT) {
    const Token *const close = token_partner(first);
    const Arithmetic cast = evident_type_named(close - 1);
    *at = close + 1;
    return cast != ARITHMETIC_UNKNOWN && (*at)->kind != TOKEN_END
               ? (EvidentType){cast, type_of_operand(source, at, depth + 1).is_literal}
               : type_of(source, (TokenRange){first + 1, close}, depth + 1);
  }
  if (first->kind != TOKEN_NAME) {
    return UNKNOWN;
  }
  const Token *const open =
      token_is(first, "static_cast") || first[1].symbol == '(' ? syntax_call_open(first) : NULL;
  if (open) {
    *at = token_partner(open) + 1;
    return type_of_call(source, first, open, depth);
  }
  if (token_among(first, "threadIdx blockIdx blockDim gridDim") && first[1].symbol == '.') {
    *at += 2;
    return (EvidentType){ARITHMETIC_UNSIGNED, false};
  }
  size_t subscripts = 0;
  for (; (*at)->symbol == '[' && (*at)->to_partner; subscripts++) {
    *at += (*at)->to_partner + 1;
  }
  return type_of_variable(source, first, subscripts, depth);
}

static EvidentType type_of(const Source *source, TokenRange expression, unsigned depth) {
  if (depth > DEPTH_LIMIT || expression.end - expression.first > LENGTH_LIMIT) {
    return UNKNOWN;
  }
  EvidentType whole = {ARITHMETIC_SMALL, true};
  bool is_shift_count = false;
  for (const Token *at = expression.first; at < expression.end; at++) {
    if (token_symbol_in(at, "+-~")) {
      continue;
    }
    const EvidentType operand = type_of_operand(source, &at, depth);
    whole.is_literal = whole.is_literal && operand.is_literal;
    whole.type = operand.type > whole.type && !is_shift_count ? operand.type : whole.type;
    if (at >= expression.end || whole.type == ARITHMETIC_UNKNOWN) {
      return at > expression.end ? UNKNOWN : whole;
    }
    is_shift_count = token_among(at, "<< >>");
    if (!is_shift_count && !token_symbol_in(at, "+-*/%&|^,")) {
      break;
    }
    whole.type = whole.type > ARITHMETIC_INT ? whole.type : ARITHMETIC_INT;
  }
  return UNKNOWN;
}

EvidentType evident_type_of(const Source *source, TokenRange expression) {
  return type_of(source, expression, 0);
}

const Token *evident_parameter_type(const Source *source, Arena *scratch, const Token *argument) {
  const Token *const open = token_enclosing(argument);
  const TokenRanges arguments = syntax_split(scratch, open, token_partner(open));
  size_t place = 0;
  while (place < arguments.count && arguments.items[place].first != argument) {
    place++;
  }
  const Token *agreed = NULL;
  const Token *name = namesake_first(source, open - 1);
  for (size_t seen = 0; name && seen < MOST_NAMESAKES;
       name = namesake_after(source, name, NULL), seen++) {
    if (name[1].symbol != '(' || !name[1].to_partner || token_symbol_in(name - 1, ";{}(,=") ||
        declaration_at(source, name).what < DECLARES_PROTOTYPE) {
      continue;
    }
    const TokenRanges all = syntax_split(scratch, name + 1, token_partner(name + 1));
    const Token *const first = place < all.count ? all.items[place].first : NULL;
    const Token *const type = first ? first + token_is(first, "const") : NULL;
    if (!type || type[1].symbol == '*' || type[2].symbol == '[' ||
        (agreed && !text_equal(token_text(type), token_text(agreed)))) {
      return NULL;
    }
    agreed = type;
  }
  return agreed;
}
