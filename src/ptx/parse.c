// Reads an asm template into instructions, and resolves the names of operands and registers.
// It knows PTX's grammar and none of its instructions.
#include "ptx/syntax.h"

#include <ctype.h>

enum { RANGE_LIMIT = 4096, REGISTER_LIMIT = 4096 };

typedef struct {
  Arena *arena;
  PtxProgram *program;
  PtxScope *scope;
  Text text; // without its line breaks
  size_t at;
  ARRAY(size_t) line_breaks;
  size_t line; // the line breaks before `at`, when it was last asked for
} Parser;

static size_t current_line(Parser *parser) {
  while (parser->line < parser->line_breaks.count &&
         parser->line_breaks.items[parser->line] <= parser->at) {
    parser->line++;
  }
  return parser->line;
}

static bool fail(Parser *parser, const char *fault) {
  if (!parser->program->fault) {
    parser->program->fault = fault;
    parser->program->fault_line = current_line(parser);
  }
  return false;
}

static char char_at(const Parser *parser, size_t ahead) {
  return (char)(parser->at + ahead < parser->text.length ? parser->text.data[parser->at + ahead]
                                                         : '\0');
}

static void skip_past(Parser *parser, const char *end) {
  const char *found =
      memmem(parser->text.data + parser->at, parser->text.length - parser->at, end, strlen(end));
  parser->at = found ? (size_t)(found - parser->text.data) + strlen(end) : parser->text.length;
}

// The next character that is neither space nor comment, or NUL.
static char peek(Parser *parser) {
  for (;;) {
    const char next = char_at(parser, 0);
    if (isspace((unsigned char)next)) {
      parser->at++;
    } else if (next == '/' && char_at(parser, 1) == '/') {
      skip_past(parser, "\n");
    } else if (next == '/' && char_at(parser, 1) == '*') {
      parser->at += 2;
      skip_past(parser, "*/");
    } else {
      return next;
    }
  }
}

static bool accept(Parser *parser, char wanted) {
  const bool found = peek(parser) == wanted;
  parser->at += found;
  return found;
}

static bool fail_here(Parser *parser) {
  peek(parser);
  size_t end = parser->at;
  while (end < parser->text.length && end < parser->at + 24 &&
         isprint((unsigned char)parser->text.data[end])) {
    end++;
  }
  if (char_at(parser, 0) == PTX_PARAMETER || end == parser->at) {
    return fail(parser, char_at(parser, 0) == PTX_PARAMETER ? "PTX that a macro's argument supplies"
                                                            : "an unfinished PTX instruction");
  }
  return fail(parser, string_format(parser->arena, "the PTX text '%.*s'",
                                    TEXT_ARGS(text_slice(parser->text, parser->at, end))));
}

static bool expect(Parser *parser, char wanted) {
  return accept(parser, wanted) || fail_here(parser);
}

// A name with its dots, "::" and "%=". An opcode's also takes in macro parameters.
static Text read_word(Parser *parser, bool is_opcode) {
  peek(parser);
  const size_t start = parser->at;
  for (;;) {
    const char next = char_at(parser, 0), after = char_at(parser, 1);
    if ((next == ':' && after == ':') || (next == '%' && after == '=')) {
      parser->at += 2;
    } else if (isalnum((unsigned char)next) || next == '_' || next == '$' || next == '.' ||
               (is_opcode && next == PTX_PARAMETER)) {
      parser->at++;
    } else {
      return text_slice(parser->text, start, parser->at);
    }
  }
}

// A register's name, with or without percent signs before it.
static Text read_name(Parser *parser) {
  peek(parser);
  while (char_at(parser, 0) == '%') {
    parser->at++;
  }
  return read_word(parser, false);
}

// SIZE_MAX unless `digits` is a small decimal number.
static size_t small_number(Text digits) {
  size_t value = 0;
  for (size_t i = 0; i < digits.length; i++) {
    if (!isdigit((unsigned char)digits.data[i]) || i > 5) {
      return SIZE_MAX;
    }
    value = value * 10 + (size_t)(digits.data[i] - '0');
  }
  return digits.length > 0 ? value : SIZE_MAX;
}

static void split_selector(Text word, Text *name, Text *selector) {
  const char *dot = memchr(word.data, '.', word.length);
  const size_t end = dot ? (size_t)(dot - word.data) : word.length;
  *name = text_slice(word, 0, end);
  *selector = text_slice(word, dot ? end + 1 : end, word.length);
}

static bool resolve_register(Parser *parser, Term *term) {
  Text name;
  Text selector;
  split_selector(term->text, &name, &selector);
  for (size_t i = parser->scope->registers.count; i-- > 0;) {
    PtxRegister *candidate = parser->scope->registers.items[i];
    const size_t stem = candidate->name.length;
    if (name.length < stem || memcmp(name.data, candidate->name.data, stem) != 0) {
      continue;
    }
    const size_t index = small_number(text_slice(name, stem, name.length));
    if (candidate->range ? index >= candidate->range : name.length != stem) {
      continue;
    }
    if (candidate->owner != parser->program && !candidate->shared) {
      if (!candidate->owner->source.may_declare) {
        break;
      }
      candidate->shared = ++parser->scope->shared_count;
    }
    *term = (Term){TERM_REGISTER, name, selector, index, candidate};
    break;
  }
  return true;
}

static bool parse_operand(Parser *parser, Term *term) {
  const PtxAsm *source = &parser->program->source;
  parser->at++;
  term->kind = TERM_OPERAND;
  if (accept(parser, '[')) {
    term->text = read_word(parser, false);
    while (term->index < source->operand_count &&
           !text_equal(source->operands[term->index].name, term->text)) {
      term->index++;
    }
    if (!expect(parser, ']')) {
      return false;
    }
    if (char_at(parser, 0) == '.') {
      Text nothing;
      split_selector(read_word(parser, false), &nothing, &term->selector);
    }
  } else {
    split_selector(read_word(parser, false), &term->text, &term->selector);
    term->index = small_number(term->text);
  }
  return term->index < source->operand_count ||
         fail(parser, string_format(parser->arena, "'%%%.*s', which is no operand,",
                                    TEXT_ARGS(term->text)));
}

static Text read_number(Parser *parser) {
  const size_t start = parser->at;
  const Text word = read_word(parser, false);
  const bool is_decimal = word.length < 2 || !strchr("xXfFdD", word.data[1]);
  if (is_decimal && tolower((unsigned char)word.data[word.length - 1]) == 'e' &&
      (char_at(parser, 0) == '-' || char_at(parser, 0) == '+')) {
    parser->at++;
    read_word(parser, false);
  }
  return text_slice(parser->text, start, parser->at);
}

static bool parse_term(Parser *parser, Term *term) {
  const char next = peek(parser), after = char_at(parser, 1);
  *term = (Term){.kind = TERM_NAME};
  if (next == '%' && (isdigit((unsigned char)after) || after == '[')) {
    return parse_operand(parser, term);
  }
  if (isdigit((unsigned char)next) || (next == '.' && isdigit((unsigned char)after))) {
    *term = (Term){.kind = TERM_NUMBER, .text = read_number(parser)};
    return true;
  }
  if (accept(parser, PTX_PARAMETER)) {
    *term = (Term){.kind = TERM_PARAMETER, .text = read_word(parser, false)};
    return expect(parser, PTX_PARAMETER);
  }
  if (next && strchr("+-*/~!()<>&|^", next)) {
    const size_t start = parser->at;
    parser->at += after == next && strchr("<>", next) ? 2 : 1;
    *term = (Term){.kind = TERM_OPERATOR, .text = text_slice(parser->text, start, parser->at)};
    return true;
  }
  term->text = read_name(parser);
  return term->text.length > 0 ? resolve_register(parser, term) : fail_here(parser);
}

// Terms and operators in turn, with balanced parentheses.
static bool parse_value(Parser *parser, bool bar_ends_it, Value *value) {
  bool wants_term = true;
  size_t depth = 0;
  for (char next = peek(parser); next && !strchr(",;]}", next) && !(bar_ends_it && next == '|');
       next = peek(parser)) {
    const bool is_operator = strchr("+-*/~!()<>&|^", next);
    const bool fits = wants_term ? !is_operator || strchr("+-~!(", next)
                                 : is_operator && !strchr("~!(", next) && (next != ')' || depth);
    Term term;
    if (!fits) {
      return fail_here(parser);
    }
    if (!parse_term(parser, &term)) {
      return false;
    }
    depth = depth + (next == '(') - (next == ')');
    wants_term = is_operator && next != ')';
    array_push(parser->arena, value, term);
  }
  return (!wants_term && depth == 0) || fail_here(parser);
}

static bool parse_argument(Parser *parser, bool is_first, Argument *argument) {
  argument->kind = accept(parser, '{')   ? ARGUMENT_VECTOR
                   : accept(parser, '[') ? ARGUMENT_ADDRESS
                                         : ARGUMENT_SCALAR;
  const bool is_bracketed = argument->kind != ARGUMENT_SCALAR;
  do {
    Value value = {0};
    if (!parse_value(parser, is_first && !is_bracketed, &value)) {
      return false;
    }
    array_push(parser->arena, &argument->values, value);
  } while (accept(parser, is_bracketed ? ',' : '|'));
  if (is_bracketed && !expect(parser, argument->kind == ARGUMENT_VECTOR ? '}' : ']')) {
    return false;
  }
  if (argument->kind != ARGUMENT_ADDRESS) {
    argument->kind = argument->values.count == 1 ? ARGUMENT_SCALAR
                     : is_bracketed              ? ARGUMENT_VECTOR
                                                 : ARGUMENT_PAIR;
  }
  return true;
}

static bool parse_guard(Parser *parser, Value *guard) {
  Term term;
  do {
    if (!parse_term(parser, &term)) {
      return false;
    }
    array_push(parser->arena, guard, term);
  } while (guard->count == 1 && text_is(term.text, "!"));
  return term.kind != TERM_OPERATOR || fail_here(parser);
}

static bool parse_instruction(Parser *parser) {
  Instruction instruction = {.line = current_line(parser)};
  if (accept(parser, '@') && !parse_guard(parser, &instruction.guard)) {
    return false;
  }
  instruction.opcode = read_word(parser, true);
  if (instruction.opcode.length == 0) {
    return fail_here(parser);
  }
  instruction.is_label = accept(parser, ':');
  // Kept even if its arguments are faulty, so that an unknown instruction is refused by name.
  array_push(parser->arena, &parser->program->instructions, instruction);
  Instruction *kept = &parser->program->instructions.items[parser->program->instructions.count - 1];
  if (instruction.is_label || accept(parser, ';')) {
    return true;
  }
  do {
    Argument argument = {0};
    if (!parse_argument(parser, kept->arguments.count == 0, &argument)) {
      return false;
    }
    array_push(parser->arena, &kept->arguments, argument);
  } while (accept(parser, ','));
  return expect(parser, ';');
}

static bool parse_register(Parser *parser, bool is_predicate) {
  PtxRegister *declared = arena_new(parser->arena, PtxRegister, 1);
  *declared = (PtxRegister){.name = read_name(parser),
                            .owner = parser->program,
                            .depth = parser->scope->depth,
                            .is_predicate = is_predicate};
  if (declared->name.length == 0) {
    return fail_here(parser);
  }
  if (parser->program->registers.count >= REGISTER_LIMIT) {
    return fail(parser, "a PTX statement with so many registers");
  }
  if (accept(parser, '<')) {
    const size_t range = small_number(read_word(parser, false));
    if (range == 0 || range > RANGE_LIMIT || !accept(parser, '>')) {
      return fail_here(parser);
    }
    declared->range = (unsigned)range;
  }
  array_each (PtxRegister *const, earlier, &parser->program->registers) {
    declared->number += text_equal((*earlier)->name, declared->name);
  }
  array_push(parser->arena, &parser->program->registers, declared);
  array_push(parser->arena, &parser->scope->registers, declared);
  return true;
}

static bool parse_directive(Parser *parser) {
  Buffer joined = {.arena = parser->arena};
  while (peek(parser) == '.') {
    buffer_add(&joined, read_word(parser, false));
  }
  const Text words = buffer_text(&joined);
  if (text_is(words, ".pragma")) {
    skip_past(parser, ";");
    return true;
  }
  if (!text_starts_with(words, ".reg.") || text_starts_with(words, ".reg.v") ||
      text_ends_with(words, "128")) {
    return fail(parser, string_format(parser->arena, "the PTX directive '%s'", words.data));
  }
  do {
    if (!parse_register(parser, text_ends_with(words, ".pred"))) {
      return false;
    }
  } while (accept(parser, ','));
  return expect(parser, ';');
}

static void close_block(PtxScope *scope) {
  scope->depth -= scope->depth > 0;
  while (scope->registers.count > 0 &&
         scope->registers.items[scope->registers.count - 1]->depth > scope->depth) {
    scope->registers.count--;
  }
}

static void strip_line_breaks(Parser *parser, Text template_text) {
  Buffer text = {.arena = parser->arena};
  for (size_t i = 0; i < template_text.length; i++) {
    if (template_text.data[i] == PTX_LINE_BREAK) {
      array_push(parser->arena, &parser->line_breaks, text.length);
    } else {
      buffer_add_char(&text, template_text.data[i]);
    }
  }
  parser->text = buffer_text(&text);
  parser->program->line_break_count = parser->line_breaks.count;
}

PtxProgram *ptx_parse(Arena *arena, const PtxAsm *statement, PtxScope *scope) {
  Parser parser = {.arena = arena, .program = arena_new(arena, PtxProgram, 1), .scope = scope};
  parser.program->source = *statement;
  strip_line_breaks(&parser, statement->template_text);
  for (bool going = true; going && peek(&parser);) {
    if (accept(&parser, '{')) {
      scope->depth++;
    } else if (accept(&parser, '}')) {
      close_block(scope);
    } else if (!accept(&parser, ';')) {
      going = peek(&parser) == '.' ? parse_directive(&parser) : parse_instruction(&parser);
    }
  }
  return parser.program;
}
