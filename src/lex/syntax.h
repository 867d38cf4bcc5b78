// The shapes of C++ that show in tokens alone: argument lists, template brackets, and what a
// brace opens. Types and scopes are no matter of tokens: the typed tree has those.
#ifndef CU2HIP_LEX_SYNTAX_H
#define CU2HIP_LEX_SYNTAX_H

#include "lex/source.h"

// Searches for a matching < or the start of a statement give up after this many tokens, which
// keeps the work linear on any input.
enum { SYNTAX_REACH = 400 };

// From `first` up to, but without, `end`.
typedef struct {
  const Token *first;
  const Token *end;
} TokenRange;

typedef ARRAY(TokenRange) TokenRanges;

typedef enum {
  BRACE_NAMESPACE,
  BRACE_LINKAGE, // extern "C"
  BRACE_RECORD,  // struct, class or union
  BRACE_ENUM,
  BRACE_BODY, // of a function or a lambda, or a block in one
  BRACE_INITIALIZER,
} BraceKind;

// The > (or >>, >>>) that closes the template arguments which this < opens, or NULL.
const Token *syntax_template_close(const Token *open);
// The < that this > (or, for >> and >>>, its last character) closes, or NULL.
const Token *syntax_template_open(const Token *close);

// Splits what lies between two tokens at its commas, but those in brackets and template arguments.
TokenRanges syntax_split(Arena *arena, const Token *before, const Token *after);
// The ( of the call that this name makes, past any template arguments. NULL if it makes none.
const Token *syntax_call_open(const Token *name);
// -1 where the name makes no call, or where __VA_ARGS__, a pack or a directive hides the number.
int syntax_argument_count(Arena *arena, const Token *name);

// Whether these parentheses can hold a function's parameters. Those of `decltype(x) f()`,
// `void (*f)(int)` and `function<void(int)>` cannot.
bool syntax_is_parameter_list(const Token *open);

// The first token of the qualified name that ends at `name`: a of a::b<c>::name.
const Token *syntax_qualified_start(const Token *name);
// Whether it follows the -> of `auto f() ->` or of a lambda.
bool syntax_is_result_type(const Token *name);
// Whether it names a member, after . or any other ->.
bool syntax_is_member_access(const Token *name);

// The first token of the statement or declaration that holds this one.
const Token *syntax_statement_start(const Token *token);
// The last token of the block, or of the statement with no block in it, that starts here.
const Token *syntax_statement_last(const Token *first);
BraceKind syntax_brace_kind(const Token *open);
// The innermost { around the token, or NULL.
const Token *syntax_enclosing_brace(const Token *token);
// The { of the outermost function that holds the token, or NULL.
const Token *syntax_function_body(const Token *token);
// Whether one of the space-separated `words` stands before this token in its statement.
bool syntax_head_has(const Token *last, const char *words);

#endif
