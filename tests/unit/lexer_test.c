#include "lex/declaration.h"
#include "lex/lexer.h"
#include "lex/syntax.h"

#include <criterion/criterion.h>

static Arena *arena;

static void open_arena(void) {
  arena = arena_create();
}

static void close_arena(void) {
  arena_destroy(arena);
}

TestSuite(lexer, .init = open_arena, .fini = close_arena);

static Source lex(const char *text) {
  return source_lex(arena, text_of(text), NULL);
}

static const char *tokens_of(const char *text) {
  const Source source = lex(text);
  Buffer out = {.arena = arena};
  for (size_t i = 0; i < source.token_count; i++) {
    buffer_format(&out, "%s%.*s", i ? "|" : "", TEXT_ARGS(token_text(&source.tokens[i])));
  }
  return buffer_text(&out).data;
}

// The last token that is spelled so.
static const Token *find(const Source *source, const char *spelling) {
  const Token *token = &source->tokens[source->token_count];
  while (token > source->tokens && !token_is(token, spelling)) {
    token--;
  }
  cr_assert(token_is(token, spelling));
  return token;
}

Test(lexer, cuts_literals_and_punctuation) {
  cr_assert_str_eq(tokens_of("k<<<1e+3,0x1'0>>>(u8\"a\\\"\",L'\\'')"),
                   "k|<<<|1e+3|,|0x1'0|>>>|(|u8\"a\\\"\"|,|L'\\''|)");
  cr_assert_str_eq(tokens_of("R\"x()\")x\" a->b::c...>>= /*/*/ .5f // x\\\ny\nz"),
                   "R\"x()\")x\"|a|->|b|::|c|...|>>=|.5f|z");
  cr_assert_str_eq(tokens_of("# include <a//b.h> // c\na < b//c>"), "#|include|<a//b.h>||a|<|b");
  cr_assert_str_eq(tokens_of("it's x\n'y'"), "it|'|s|x|'y'");
}

Test(lexer, pairs_brackets_that_branches_open_twice) {
  const Source source =
      lex("void f() {\n#if A\n if (a) {\n#else\n if (b) {\n#endif\n }\n#define OPEN {\n}");
  cr_assert_eq(token_partner(find(&source, "}")), &source.tokens[4]);
  cr_assert_eq(source.flaws.count, 0);
}

Test(lexer, tells_an_include_guard_from_a_default) {
  cr_assert(lex("#pragma once\n#if !defined(A)\n#define A\nint a;\n#endif")
                .directives.items[1]
                .is_include_guard);
  cr_assert_not(lex("#ifndef A\n#define A 1\n#endif\nint a;").directives.items[0].is_include_guard);
  cr_assert_not(
      lex("#ifndef A\n#define A\nint a;\n#else\n#endif").directives.items[0].is_include_guard);
}

Test(lexer, counts_arguments) {
  static const struct {
    const char *call;
    int count;
  } CASES[] = {{"f()", 0},
               {"f(a<b, c>(d), {1, 2})", 2},
               {"f(a < b, c > d)", 2},
               {"f<int, 2>(x<1, 2>, y)", 2},
               {"f(a, rest...)", -1},
               {"f;", -1}};
  for (size_t i = 0; i < countof(CASES); i++) {
    const Source source = lex(CASES[i].call);
    cr_expect_eq(syntax_argument_count(arena, source.tokens), CASES[i].count, "%s", CASES[i].call);
  }
}

Test(lexer, finds_declarations_and_their_scopes) {
  static const struct {
    const char *code;
    Declares what;
    Scope scope;
  } CASES[] = {
      {"static const T *X;", DECLARES_VALUE, SCOPE_GLOBAL},
      {"std::map<int, T> a = f(1, 2), &X = a;", DECLARES_VALUE, SCOPE_GLOBAL},
      {"extern \"C\" { T X(int); }", DECLARES_PROTOTYPE, SCOPE_GLOBAL},
      {"namespace a::b { T *X() const {} }", DECLARES_FUNCTION, SCOPE_NAMESPACE},
      {"namespace { enum { A, X = 2 }; }", DECLARES_VALUE, SCOPE_GLOBAL},
      {"typedef struct { int a; } X;", DECLARES_TYPE, SCOPE_GLOBAL},
      {"T a = {1, 2}, X[2];", DECLARES_VALUE, SCOPE_GLOBAL},
      {"typedef int (*X)(int);", DECLARES_TYPE, SCOPE_GLOBAL},
      {"template <class T> struct S : B<T> { public: T *X; };", DECLARES_VALUE, SCOPE_RECORD},
      {"struct S f(T *X) {}", DECLARES_VALUE, SCOPE_LOCAL},
      {"void f() { for (auto &X : all) {} }", DECLARES_VALUE, SCOPE_LOCAL},
      {"auto f = [](T &X) {};", DECLARES_VALUE, SCOPE_LOCAL},
      {"#define M int X = 1;", DECLARES_VALUE, SCOPE_MACRO},
      {"void f() { g(a * X, b); }", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"void f() { return a & X; }", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"void f() { y = c ? 1 : a * X; }", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"void f() { if (a < b && c > X) {} }", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"int list[] = {a * X, 1};", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"pair<int, X, int> a;", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"struct X *p;", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"typedef const X Y;", DECLARES_NOTHING, SCOPE_GLOBAL},
      {"#define M X(1)", DECLARES_NOTHING, SCOPE_GLOBAL},
  };
  for (size_t i = 0; i < countof(CASES); i++) {
    const Source source = lex(CASES[i].code);
    const Declaration found = declaration_at(&source, find(&source, "X"));
    cr_expect(found.what == CASES[i].what && found.scope == CASES[i].scope, "%s: %d in %d",
              CASES[i].code, found.what, found.scope);
  }
}
