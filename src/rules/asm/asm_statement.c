// Splits the statement at its colons, and joins the strings of its template.
#include "rules/asm/asm_statement.h"

#include "lex/namesakes.h"

#include <ctype.h>

typedef struct {
  Arena *arena;
  const Source *source;
  AsmStatement *statement;
  Buffer template_text;
  ARRAY(PtxOperand) operands;
  AsmGap gap; // the one in hand
} Reader;

static void hide(Reader *reader, const Token *token) {
  if (!reader->statement->opaque) {
    reader->statement->opaque = token;
  }
}

static void add_line_break(Reader *reader, Text text, bool in_template) {
  array_push(reader->arena, &reader->gap.line_breaks, text);
  if (in_template) {
    buffer_add_char(&reader->template_text, PTX_LINE_BREAK);
  }
}

static void keep_line_break_before(Reader *reader, const Token *token, bool in_template) {
  const Text space = token_space_before(token);
  if (text_contains(space, "\n") || text_contains(space, "\r")) {
    add_line_break(reader, space, in_template);
  }
}

// The line end at `at`, with the indentation after it.
static Text line_break_in(Text text, size_t start, size_t at) {
  at += text.data[at] == '\r' && at + 1 < text.length && text.data[at + 1] == '\n' ? 2 : 1;
  while (at < text.length && isblank((unsigned char)text.data[at])) {
    at++;
  }
  return text_slice(text, start, at);
}

// Escapes other than these have no place in PTX, so they may as well be read as spaces.
static char unescaped(char letter) {
  return (char)(letter == 'n' ? '\n' : letter == '"' ? '"' : ' ');
}

static void add_string(Reader *reader, const Token *string, bool is_in_place) {
  const Text whole = token_text(string);
  const size_t quote = strcspn(whole.data, "\"");
  const bool is_raw = quote > 0 && whole.data[quote - 1] == 'R';
  const size_t fence = is_raw ? strcspn(whole.data + quote, "(") + 1 : 1;
  if (quote + 2 * fence > whole.length) {
    hide(reader, string);
    return;
  }
  const Text text = text_slice(whole, quote + fence, whole.length - fence);
  for (size_t i = 0; i < text.length; i++) {
    const size_t start = i;
    const bool is_escape = !is_raw && text.data[i] == '\\' && i + 1 < text.length;
    i += is_escape;
    if (text.data[i] == '\n' || text.data[i] == '\r') {
      const Text line_break = line_break_in(text, start, i);
      buffer_add_string(&reader->template_text, is_raw ? "\n" : "");
      if (is_in_place) {
        add_line_break(reader, line_break, true);
      }
      i += text.data[i] == '\r' && text.data[i + 1] == '\n';
    } else if (is_escape || iscntrl((unsigned char)text.data[i])) {
      buffer_add_char(&reader->template_text, unescaped(text.data[i]));
    } else {
      buffer_add_char(&reader->template_text, text.data[i]);
    }
  }
}

// Only a macro that this file defines once, as strings alone, can be relied on.
static bool add_macro(Reader *reader, const Token *name) {
  const Definitions all = namesake_definitions(reader->source, token_text(name));
  if (all.count != 1 || directive_macro_parameters(all.items[0])) {
    return false;
  }
  const Directive *const definition = all.items[0];
  for (const Token *token = directive_macro_body(definition); token < definition->end; token++) {
    if (token->kind != TOKEN_STRING) {
      return false;
    }
    add_string(reader, token, false);
  }
  return true;
}

// `#define PREFETCH(size) ".L2::" #size "B"`. Such a hint is dropped, so it makes no difference
// which definition holds, or that one of them is empty.
static bool is_cache_hint(const Reader *reader, const Token *name) {
  const Definitions all = namesake_definitions(reader->source, token_text(name));
  bool has_hint = false;
  for (size_t i = 0; i < all.count; i++) {
    const Token *const body = directive_macro_body(all.items[i]);
    const ptrdiff_t length = all.items[i]->end - body;
    const bool is_hint =
        length == 1 ? token_among(body, "\".L2::64B\" \".L2::128B\" \".L2::256B\"")
                    : length == 4 && token_is(body, "\".L2::\"") && token_is(body + 3, "\"B\"");
    if (!is_hint && length > 0) {
      return false;
    }
    has_hint |= is_hint;
  }
  return has_hint;
}

static bool is_colon(const Token *token) {
  return token->symbol == ':' || token_is(token, "::");
}

// Returns the token after the template.
static const Token *read_template(Reader *reader, const Token *token, const Token *close) {
  for (; token < close && !is_colon(token); token++) {
    keep_line_break_before(reader, token, true);
    if (token->kind == TOKEN_STRING) {
      add_string(reader, token, true);
    } else if (token->symbol == '#' && token[-1].symbol == '(') {
      hide(reader, ++token); // It gives the instruction.
    } else if (token->symbol == '#' && token[1].kind == TOKEN_NAME) {
      token++;
      buffer_format(&reader->template_text, "%c%.*s%c", PTX_PARAMETER, TEXT_ARGS(token_text(token)),
                    PTX_PARAMETER);
    } else if (token->kind == TOKEN_NAME && is_cache_hint(reader, token)) {
      token = token[1].symbol == '(' ? token_step(token + 1) - 1 : token;
    } else if (token->kind != TOKEN_NAME || !add_macro(reader, token)) {
      hide(reader, token);
      token += token->to_partner > 0 ? token->to_partner : 0;
    }
  }
  return token;
}

static void end_gap(Reader *reader, const char *end, const char *next_start) {
  reader->gap.range.length = (size_t)(end - reader->gap.range.data);
  array_push(reader->arena, &reader->statement->gaps, reader->gap);
  reader->gap = (AsmGap){.range = {next_start, 0}};
}

// [name] "constraint" (expression). Returns its last token.
static const Token *read_operand(Reader *reader, const Token *token, bool is_output) {
  PtxOperand operand = {.name = text_of("")};
  if (token->symbol == '[' && token->to_partner == 2) {
    operand.name = token_text(token + 1);
    token += 3;
    keep_line_break_before(reader, token, false);
  }
  const Token *const open = token + 1;
  if (open->symbol != '(' || open->to_partner < 2 ||
      (token->kind != TOKEN_NAME && (token->kind != TOKEN_STRING || token->length < 2))) {
    hide(reader, token);
    return token;
  }
  keep_line_break_before(reader, open, false);
  // A macro in place of the constraint chooses the width of a pointer.
  operand.constraint = token->kind == TOKEN_NAME
                           ? text_of(is_output ? "+l" : "l")
                           : text_slice(token_text(token), 1, token->length - 1);
  array_push(reader->arena, &reader->operands, operand);
  const Token *const close = token_partner(open);
  const bool needs_parentheses = syntax_split(reader->arena, open, close).count > 1;
  end_gap(reader, open->start + !needs_parentheses, close->start + needs_parentheses);
  return close;
}

static void read_operands(Reader *reader, const Token *token, const Token *close) {
  size_t section = 0;
  for (; token < close; token++) {
    keep_line_break_before(reader, token, false);
    if (is_colon(token)) {
      section += token->length;
    } else if (token_is_edge(token) || section > 3) {
      hide(reader, token);
    } else if (section == 3) {
      reader->statement->ptx.clobbers_memory |= token_is(token, "\"memory\"");
    } else if (token->symbol != ',') { // nvcc also takes operands with no comma between them
      token = read_operand(reader, token, section == 1);
    }
  }
}

bool asm_statement_read(Arena *arena, const Source *source, const Token *keyword,
                        AsmStatement *statement) {
  *statement = (AsmStatement){.keyword = keyword};
  Reader reader = {.arena = arena,
                   .source = source,
                   .statement = statement,
                   .template_text = {.arena = arena},
                   .gap = {.range = {keyword->start, 0}}};
  const Token *open = keyword;
  do {
    keep_line_break_before(&reader, ++open, true);
  } while (open->kind == TOKEN_NAME && open - keyword < 4);
  const Token *const close = open->symbol == '(' ? token_partner(open) : NULL;
  if (!close) {
    return false;
  }
  const Token *const after_template = read_template(&reader, open + 1, close);
  read_operands(&reader, after_template, close);
  keep_line_break_before(&reader, close, false);
  end_gap(&reader, close->start + 1, NULL);

  const Token *const before = token_previous(keyword);
  const Token *const enclosing = token_enclosing(keyword);
  statement->ptx.template_text = buffer_text(&reader.template_text);
  statement->ptx.operands = reader.operands.items;
  statement->ptx.operand_count = reader.operands.count;
  statement->ptx.is_volatile = open > keyword + 1;
  statement->ptx.may_declare =
      token_symbol_in(before, ";{}") && enclosing && enclosing->symbol == '{';
  return true;
}
