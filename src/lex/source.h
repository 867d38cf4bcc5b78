// A lexed file: its tokens, with brackets paired and directives and conditionals as structure.
// Nothing is preprocessed, so every branch and macro body is there, and any bytes can be lexed.
#ifndef CU2HIP_LEX_SOURCE_H
#define CU2HIP_LEX_SOURCE_H

#include "lex/token.h"

typedef enum {
  DIRECTIVE_OTHER,
  DIRECTIVE_INCLUDE,
  DIRECTIVE_DEFINE,
  DIRECTIVE_UNDEF,
  DIRECTIVE_PRAGMA,
  DIRECTIVE_MESSAGE, // #error and #warning, whose words are not code
  DIRECTIVE_IF,      // #ifdef and #ifndef too
  DIRECTIVE_ELIF,
  DIRECTIVE_ELSE,
  DIRECTIVE_ENDIF,
} DirectiveKind;

typedef struct Directive {
  DirectiveKind kind;
  const Token *hash; // hash[1] is the directive's name, hash[2] its first operand
  const Token *end;
  // The #if, #elif or #else whose branch holds it (for one of a conditional: holds the whole
  // conditional), or NULL.
  const struct Directive *branch;
  const struct Directive *first; // of a conditional: its #if
  const struct Directive *next;  // of a conditional: the next #elif, #else or #endif, or NULL
  bool is_include_guard;         // the #if of one
  bool is_conditional;           // it stands in a branch other than the include guard's
} Directive;

typedef enum {
  FLAW_OPEN_COMMENT,
  FLAW_OPEN_STRING,
  FLAW_OPEN_CONDITIONAL,
  FLAW_STRAY_CONDITIONAL,
  FLAW_DOUBLE_BYTE_BACKSLASH, // a // comment ends in a GBK or Shift-JIS character that ends in 0x5c
} FlawKind;

typedef struct {
  FlawKind kind;
  const char *at;
} Flaw;

typedef struct {
  Text text;
  Token *tokens; // tokens[token_count] is a TOKEN_END that owns the last spaces and comments
  size_t token_count;
  ARRAY(Directive) directives;
  ARRAY(const Token *) mapped;   // the tokens that have an entry
  ARRAY(const Token *) suffixed; // the strings that a name follows with no space
  ARRAY(Text) markers;           // the comments that hold "cu2hip:"
  ARRAY(Flaw) flaws;
  struct Namesakes *namesakes; // see namesakes.h
} Source;

// The directive that holds the token, or NULL.
const Directive *source_directive_of(const Source *source, const Token *token);
// The #if, #elif or #else of the innermost branch that holds this byte, or NULL.
const Directive *source_branch_at(const Source *source, const char *at);
// Whether this byte stands in a branch other than the include guard's.
bool source_is_conditional_at(const Source *source, const char *at);
// The token that starts at this offset, or the first one after it.
const Token *source_token_at(const Source *source, size_t offset);

// Of a #define: the ( of its parameters or NULL, and the first token of its body.
const Token *directive_macro_parameters(const Directive *define);
const Token *directive_macro_body(const Directive *define);
// Whether it is a #define with a parameter of this name. The directive may be NULL.
bool directive_has_parameter(const Directive *directive, Text name);

#endif
