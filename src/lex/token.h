// A token of C, C++ or CUDA. Tokens lie in one array, padded at both ends with TOKEN_END, so
// token[-TOKEN_PADDING] to token[TOKEN_PADDING] can always be read. The spaces and comments
// before a token belong to it: they start where the token before it ends.
#ifndef CU2HIP_LEX_TOKEN_H
#define CU2HIP_LEX_TOKEN_H

#include "mapping/mapping.h"

enum { TOKEN_PADDING = 8 };

typedef enum {
  TOKEN_END,
  TOKEN_NAME, // keywords too
  TOKEN_NUMBER,
  TOKEN_STRING, // with its prefix and quotes
  TOKEN_CHARACTER,
  TOKEN_PUNCTUATION, // any other byte too. <<< and >>> are one token each.
  TOKEN_HEADER, // the <path> or "path" of an #include or a __has_include, or a macro for <path.h>
  TOKEN_DIRECTIVE,     // the # that starts one
  TOKEN_DIRECTIVE_END, // empty, at the end of a directive's last line
} TokenKind;

typedef struct {
  const char *start;
  const MappingEntry *entry; // of a name that the tables have, whoever it belongs to
  uint32_t length;
  int32_t to_partner;   // see token_partner
  int32_t to_enclosing; // see token_enclosing
  uint8_t kind;         // TokenKind
  char symbol;          // of one-character punctuation, else 0
  bool in_directive;
} Token;

static inline Text token_text(const Token *token) {
  return (Text){token->start, token->length};
}

static inline bool token_is(const Token *token, const char *spelling) {
  return text_is(token_text(token), spelling);
}

// Whether it is one of the space-separated `spellings`.
static inline bool token_among(const Token *token, const char *spellings) {
  return text_among(token_text(token), spellings);
}

// Whether it is one of these one-character punctuation marks.
static inline bool token_symbol_in(const Token *token, const char *symbols) {
  while (*symbols && *symbols != token->symbol) {
    symbols++;
  }
  return *symbols != '\0';
}

// Whether code stops here: at the end of the file, or at the edge of a directive.
static inline bool token_is_edge(const Token *token) {
  return token->kind == TOKEN_END || token->kind >= TOKEN_DIRECTIVE;
}

// The source from the start of `first` to the end of `last`.
static inline Text token_span(const Token *first, const Token *last) {
  return (Text){first->start, (size_t)(last->start + last->length - first->start)};
}

// The spaces and comments before it.
static inline Text token_space_before(const Token *token) {
  const char *const start = token[-1].start + token[-1].length;
  return (Text){start, (size_t)(token->start - start)};
}

// The other one of a pair of (), [] or {}, or the other edge of a directive. NULL for a bracket
// that has none.
static inline const Token *token_partner(const Token *token) {
  return token->to_partner ? token + token->to_partner : NULL;
}

// The token after this one, or after the partner of a bracket that opens.
static inline const Token *token_step(const Token *token) {
  return token + (token->to_partner > 0 ? token->to_partner : 0) + 1;
}

// The innermost bracket that is open here, or NULL. Inside a directive only its own brackets
// count, and its # has the bracket that the directive stands in.
static inline const Token *token_enclosing(const Token *token) {
  return token->to_enclosing ? token + token->to_enclosing : NULL;
}

// The neighbours in the code, stepping over directives. Within a directive they stop at its edge.
static inline const Token *token_next(const Token *token) {
  for (token++; token->kind == TOKEN_DIRECTIVE;) {
    token += token->to_partner + 1;
  }
  return token;
}

static inline const Token *token_previous(const Token *token) {
  for (token--; token->kind == TOKEN_DIRECTIVE_END;) {
    token += token->to_partner - 1;
  }
  return token;
}

#endif
