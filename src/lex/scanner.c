// One pass over the bytes makes the tokens, pairs their brackets, and looks each name up in the
// tables.
#include "lex/scanner.h"

#include "lex/brackets.h"
#include "lex/bytes.h"
#include "support/encoding.h"

enum { LONGEST_RAW_DELIMITER = 16, LONGEST_SPLICED_NAME = 256 };

typedef struct {
  Arena *arena;
  Source *source;
  const Mappings *mappings;
  const char *end;
  Token *next;       // where the next token goes
  Token *line_first; // where the first token of this line went, or goes
  Token *directive;  // the open directive's #, or NULL
  Token *open;       // the innermost open bracket, or NULL
  BracketBranches branches;
  // Up to where a search for a closing mark is known to fail, which keeps long lines linear.
  const char *no_quote_before[2];
  const char *no_angle_before;
} Scanner;

// Past a backslash and its line end, or `at` itself. Compilers allow spaces between the two.
static const char *after_splice(const char *at) {
  if (*at != '\\') {
    return at;
  }
  const char *next = at + 1;
  while (*next == ' ' || *next == '\t') {
    next++;
  }
  return is_line_end(*next) ? next + 1 + (next[0] == '\r' && next[1] == '\n') : at;
}

// Whether the backslash at `at` is the second half of a GBK or Shift-JIS character: an odd run
// of high bytes comes before it, which does not end in a whole UTF-8 character.
static bool is_double_byte_tail(const char *start, const char *at) {
  size_t high = 0;
  while (at - high > start && (unsigned char)at[-1 - (ptrdiff_t)high] >= 0x80) {
    high++;
  }
  for (size_t length = 2; length <= 4 && length <= high; length++) {
    const unsigned lead = (unsigned char)at[-(ptrdiff_t)length];
    if ((unsigned char)at[1 - (ptrdiff_t)length] >= 0xc0) {
      break;
    }
    if (lead >> (7 - length) == (0xffU >> (7 - length) & ~1U)) {
      return false;
    }
  }
  return high > 0;
}

static void add_flaw(Scanner *scanner, FlawKind kind, const char *at) {
  array_push(scanner->arena, &scanner->source->flaws, (Flaw){kind, at});
}

static const char *end_of_line_comment(Scanner *scanner, const char *start) {
  for (const char *at = start;;) {
    at += strcspn(at, "\r\n\\");
    if (at >= scanner->end || is_line_end(*at)) {
      return at;
    }
    const char *const joined = after_splice(at);
    if (joined != at && is_double_byte_tail(start, at)) {
      add_flaw(scanner, FLAW_DOUBLE_BYTE_BACKSLASH, at);
      at++;
    } else {
      at = joined != at ? joined : at + 1;
    }
  }
}

static const char *end_of_block_comment(Scanner *scanner, const char *start) {
  for (const char *at = start + 3; at < scanner->end; at++) {
    at = memchr(at, '/', (size_t)(scanner->end - at));
    if (!at) {
      break;
    }
    if (at[-1] == '*') {
      return at + 1;
    }
  }
  add_flaw(scanner, FLAW_OPEN_COMMENT, start);
  return scanner->end;
}

static const char *skip_comment(Scanner *scanner, const char *start) {
  const char *const end =
      start[1] == '/' ? end_of_line_comment(scanner, start) : end_of_block_comment(scanner, start);
  const Text comment = {start, (size_t)(end - start)};
  if (text_contains(comment, "cu2hip:")) {
    array_push(scanner->arena, &scanner->source->markers, comment);
  }
  return end;
}

// Past the closing quote, or NULL with `stop` at the line end that came first.
static const char *find_closing_quote(const Scanner *scanner, const char *open, bool double_byte,
                                      const char **stop) {
  const char *at = open + 1;
  while (at < scanner->end && !is_line_end(*at)) {
    if (*at == *open) {
      return at + 1;
    }
    if (*at == '\\' && !(double_byte && (unsigned char)at[-1] >= 0x80)) {
      const char *const joined = after_splice(at);
      at = joined != at ? joined : at + 2;
    } else {
      at++;
    }
  }
  *stop = at;
  return NULL;
}

static const char *end_of_quoted(Scanner *scanner, const char *open) {
  const char **const hopeless = &scanner->no_quote_before[*open == '"'];
  if (open < *hopeless) {
    return NULL;
  }
  const char *stop = open;
  const char *end = find_closing_quote(scanner, open, false, &stop);
  end = end ? end : find_closing_quote(scanner, open, true, &stop);
  if (!end) {
    *hopeless = stop;
    // A lone apostrophe is common in #error text and under #if 0.
    if (*open == '"' && !scanner->directive) {
      add_flaw(scanner, FLAW_OPEN_STRING, open);
    }
  }
  return end;
}

static const char *end_of_raw_string(Scanner *scanner, const char *open) {
  char closing[LONGEST_RAW_DELIMITER + 2] = {')'};
  size_t length = 0;
  for (; open[1 + length] != '('; length++) {
    if (length == LONGEST_RAW_DELIMITER || strchr(" )\\\t\r\n", open[1 + length])) {
      return end_of_quoted(scanner, open);
    }
    closing[1 + length] = open[1 + length];
  }
  closing[1 + length] = '"';
  const char *const found = memmem(open, (size_t)(scanner->end - open), closing, length + 2);
  if (!found) {
    add_flaw(scanner, FLAW_OPEN_STRING, open);
  }
  return found ? found + length + 2 : scanner->end;
}

static inline const char *end_of_number(const char *at) {
  for (at++;; at++) {
    const char lower = (char)(at[-1] | 0x20);
    const bool sign = (*at == '+' || *at == '-') && (lower == 'e' || lower == 'p');
    if (!is_name_byte(*at) && *at != '.' && !sign && !(*at == '\'' && is_name_byte(at[1]))) {
      return at;
    }
  }
}

static inline size_t punctuation_length(const char *at) {
  const bool doubled = at[1] == at[0];
  switch (at[0]) {
  case '<':
  case '>':
    return doubled ? 2U + (at[2] == at[0] || at[2] == '=') : 1U + (at[1] == '=');
  case '-':
    return 1U + (doubled || at[1] == '=' || at[1] == '>');
  case '+':
  case '&':
  case '|':
    return 1U + (doubled || at[1] == '=');
  case '*':
  case '/':
  case '%':
  case '^':
  case '!':
  case '=':
    return 1U + (at[1] == '=');
  case ':':
  case '#':
    return 1U + doubled;
  case '.':
    return doubled && at[2] == '.' ? 3 : 1;
  default:
    return 1;
  }
}

static Token *add_token(Scanner *scanner, TokenKind kind, const char *start, const char *end) {
  Token *const token = scanner->next++;
  *token = (Token){.start = start,
                   .length = (uint32_t)(end - start),
                   .to_enclosing = brackets_distance(token, scanner->open),
                   .kind = (uint8_t)kind,
                   .in_directive = scanner->directive != NULL};
  return token;
}

static inline void look_up(Scanner *scanner, Token *token, Text name) {
  token->entry = scanner->mappings ? mapping_find(scanner->mappings, name) : NULL;
  if (token->entry) {
    array_push(scanner->arena, &scanner->source->mapped, token);
  }
}

static DirectiveKind kind_of(const Token *name) {
  static const struct {
    const char *names;
    DirectiveKind kind;
  } KINDS[] = {
      {"define", DIRECTIVE_DEFINE},
      {"include include_next import", DIRECTIVE_INCLUDE},
      {"endif", DIRECTIVE_ENDIF},
      {"if ifdef ifndef", DIRECTIVE_IF},
      {"else", DIRECTIVE_ELSE},
      {"elif elifdef elifndef", DIRECTIVE_ELIF},
      {"pragma", DIRECTIVE_PRAGMA},
      {"undef", DIRECTIVE_UNDEF},
      {"error warning", DIRECTIVE_MESSAGE},
  };
  for (size_t i = 0; i < countof(KINDS); i++) {
    if (token_among(name, KINDS[i].names)) {
      return KINDS[i].kind;
    }
  }
  return DIRECTIVE_OTHER;
}

static void open_directive(Scanner *scanner, const char *at) {
  scanner->directive = scanner->next;
  add_token(scanner, TOKEN_DIRECTIVE, at, at + 1);
  scanner->open = NULL;
}

static void close_directive(Scanner *scanner, const char *at) {
  Token *const hash = scanner->directive;
  Token *const end = add_token(scanner, TOKEN_DIRECTIVE_END, at, at);
  hash->to_partner = (int32_t)(end - hash);
  end->to_partner = -hash->to_partner;
  const Directive directive = {.kind = kind_of(hash + 1), .hash = hash, .end = end};
  array_push(scanner->arena, &scanner->source->directives, directive);
  scanner->open = brackets_after_directive(scanner->arena, &scanner->branches, &directive,
                                           brackets_outer(hash));
  end->to_enclosing = brackets_distance(end, scanner->open);
  scanner->directive = NULL;
}

// Past the header name that starts at `at`, or NULL where none can stand there.
static const char *end_of_header(Scanner *scanner, const char *at) {
  const Token *const last = scanner->next - 1;
  const bool expected = last[-1].kind == TOKEN_DIRECTIVE
                            ? token_among(last, "include include_next import")
                            : last->symbol == '(' && token_is(&last[-1], "__has_include");
  const bool is_macro_body =
      *at == '<' && last[-2].kind == TOKEN_DIRECTIVE && token_is(last - 1, "define");
  if (!(expected || is_macro_body) || at < scanner->no_angle_before) {
    return NULL;
  }
  const char *const stop = at + 1 + strcspn(at + 1, *at == '<' ? ">\r\n" : "\"\r\n");
  if (!*stop || is_line_end(*stop)) {
    scanner->no_angle_before = stop;
    return NULL;
  }
  const Text name = {at + 1, (size_t)(stop - at - 1)};
  return expected || text_ends_with(name, ".h") || text_ends_with(name, ".cuh") ? stop + 1 : NULL;
}

// A name that is broken over lines with backslashes.
static const char *scan_spliced_name(Scanner *scanner, const char *start) {
  char joined[LONGEST_SPLICED_NAME];
  size_t length = 0;
  const char *end = start;
  for (const char *at = start; is_name_byte(*at); at = after_splice(end)) {
    joined[length < sizeof joined ? length++ : 0] = *at;
    end = at + 1;
  }
  look_up(scanner, add_token(scanner, TOKEN_NAME, start, end), (Text){joined, length});
  return end;
}

// A name that touches a quote or a backslash.
static const char *scan_name(Scanner *scanner, const char *start) {
  const char *const end = skip_name(start + 1, scanner->end);
  const Text name = {start, (size_t)(end - start)};
  if (*end == '"' || *end == '\'') {
    const char *const closed = *end == '"' && text_among(name, "R LR uR UR u8R")
                                   ? end_of_raw_string(scanner, end)
                               : text_among(name, "L u U u8") ? end_of_quoted(scanner, end)
                                                              : NULL;
    if (closed) {
      add_token(scanner, *end == '"' ? TOKEN_STRING : TOKEN_CHARACTER, start, closed);
      return closed;
    }
  } else if (*end == '\\' && is_name_byte(*after_splice(end))) {
    return scan_spliced_name(scanner, start);
  }
  look_up(scanner, add_token(scanner, TOKEN_NAME, start, end), name);
  return end;
}

// Literals, header names, and the punctuation that they may start with.
static const char *scan_other(Scanner *scanner, const char *at) {
  const char *end = NULL;
  TokenKind kind = TOKEN_HEADER;
  if (*at == '.' && is_digit(at[1])) {
    end = end_of_number(at);
    kind = TOKEN_NUMBER;
  } else if (scanner->directive && (*at == '<' || *at == '"')) {
    end = end_of_header(scanner, at);
  }
  if (!end && (*at == '"' || *at == '\'')) {
    end = end_of_quoted(scanner, at);
    kind = *at == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
  }
  if (end) {
    const Token *const token = add_token(scanner, kind, at, end);
    if (kind == TOKEN_STRING && class_of(*end) == BYTE_LETTER) {
      array_push(scanner->arena, &scanner->source->suffixed, token);
    }
    return end;
  }
  const size_t length = punctuation_length(at);
  add_token(scanner, TOKEN_PUNCTUATION, at, at + length)->symbol = (char)(length == 1 ? *at : 0);
  return at + length;
}

// Nearly all of a source is names, numbers, punctuation and blanks. This takes them with its state
// in registers, and stops at the first byte that needs more.
static const char *scan_plain(Scanner *scanner, const char *at) {
  const char *const limit = scanner->end;
  const bool in_directive = scanner->directive != NULL;
  Token *open = scanner->open;
  for (Token *token = scanner->next;;) {
    // Most gaps are one space or none, which this steps over with no branch.
    const char *const start = at + (*at == ' ');
    *token = (Token){.start = start,
                     .length = 1,
                     .to_enclosing = brackets_distance(token, open),
                     .kind = TOKEN_PUNCTUATION,
                     .symbol = *start,
                     .in_directive = in_directive};
    at = start + 1;
    const ByteClass class = class_of(*start);
    if (class == BYTE_LETTER) {
      at = skip_name(at, limit);
      if (*at != '"' && *at != '\'' && *at != '\\') {
        token->kind = TOKEN_NAME;
        token->symbol = '\0';
        token->length = (uint32_t)(at - start);
        look_up(scanner, token, token_text(token));
        token++;
        continue;
      }
    } else if (class == BYTE_SEPARATOR) {
      token++;
      continue;
    } else if (class == BYTE_OPEN) {
      open = token++;
      continue;
    } else if (class == BYTE_CLOSE) {
      open = brackets_close(token++, open);
      continue;
    } else if (class == BYTE_DIGIT) {
      at = end_of_number(start);
      token->kind = TOKEN_NUMBER;
      token->symbol = '\0';
      token++->length = (uint32_t)(at - start);
      continue;
    } else if (class == BYTE_OPERATOR) {
      at = start + punctuation_length(start);
      token->symbol = (char)(at == start + 1 ? *start : '\0');
      token++->length = (uint32_t)(at - start);
      continue;
    } else if (class == BYTE_BLANK || (class == BYTE_LINE_END && !in_directive)) {
      scanner->line_first = class == BYTE_LINE_END ? token : scanner->line_first;
      at = skip_spaces(at, limit);
      continue;
    }
    scanner->next = token;
    scanner->open = open;
    return start;
  }
}

static void add_padding(Scanner *scanner, const char *at) {
  scanner->open = NULL;
  for (size_t i = 0; i <= TOKEN_PADDING; i++) {
    add_token(scanner, TOKEN_END, at, at);
  }
}

void scanner_run(Arena *arena, Source *source, const Mappings *mappings) {
  const Text text = source->text;
  // Tokens point to one another, so there is room for one a byte. Pages that are never reached
  // cost nothing.
  const size_t room = text.length + (size_t)TOKEN_PADDING * 4;
  Scanner scanner = {.arena = arena,
                     .source = source,
                     .mappings = mappings,
                     .end = text.data + text.length,
                     .next = arena_grow(arena, NULL, 0, room * sizeof(Token)),
                     .no_quote_before = {text.data, text.data},
                     .no_angle_before = text.data};
  add_padding(&scanner, text.data);
  source->tokens = scanner.line_first = scanner.next;

  const char *at = text.data + encoding_mark_length(text);
  while ((at = scan_plain(&scanner, at)) < scanner.end) {
    if (class_of(*at) == BYTE_LETTER) {
      at = scan_name(&scanner, at);
    } else if (is_line_end(*at)) {
      close_directive(&scanner, at);
    } else if (*at == '\0') {
      at++;
    } else if (*at == '/' && (at[1] == '/' || at[1] == '*')) {
      at = skip_comment(&scanner, at);
    } else if (after_splice(at) != at) {
      at = after_splice(at);
    } else if (*at == '#' && scanner.line_first == scanner.next) {
      open_directive(&scanner, at++);
    } else {
      at = scan_other(&scanner, at);
    }
  }
  if (scanner.directive) {
    close_directive(&scanner, scanner.end);
  }
  source->token_count = (size_t)(scanner.next - source->tokens);
  add_padding(&scanner, scanner.end);
}
