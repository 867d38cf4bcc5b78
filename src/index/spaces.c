#include "index/spaces.h"

#include "lex/syntax.h"

static uint64_t mix(uint64_t hash, Text text) {
  return hash * 31 + text_hash(text);
}

static Text owner_of(const Token *name) {
  name -= name[-1].symbol == '~';
  if (token_is(name - 1, "::")) {
    const Token *const arguments = name[-2].symbol == '>' ? syntax_template_open(name - 2) : NULL;
    return token_text(arguments ? arguments - 1 : name - 2);
  }
  const Token *const brace = syntax_enclosing_brace(name);
  for (const Token *token = brace ? syntax_statement_start(brace) : NULL; token && token < brace;
       token++) {
    if (token->kind == TOKEN_NAME &&
        (token_symbol_in(token + 1, ":{") || token_is(token + 1, "final")) &&
        !token_among(token, "public private protected")) {
      return token_text(token);
    }
  }
  return text_of("");
}

static bool is_parameter_name(const Token *token, const Token *first) {
  return token > first && token->kind == TOKEN_NAME && token_symbol_in(token + 1, ",)=[") &&
         !token_among(token, "int long short char double const") &&
         !token_among(token - 1, ":: struct") && !(token - 1 == first && token_is(first, "const"));
}

uint64_t spaces_signature(Arena *scratch, const Token *name) {
  const Token *const close = token_partner(name + 1);
  uint64_t hash = mix(token_is(close + 1, "const") + 2U * (name[-1].symbol == '~'), owner_of(name));
  const TokenRanges parameters = syntax_split(scratch, name + 1, close);
  array_each (const TokenRange, parameter, &parameters) {
    // The const of a parameter that is passed by value is no part of the function's type.
    bool drops_const = token_is(parameter->first, "const");
    for (const Token *token = parameter->first; drops_const && token < parameter->end; token++) {
      drops_const = !token_symbol_in(token, "*&[") && !token_is(token, "&&");
    }
    for (const Token *token = parameter->first + drops_const;
         token < parameter->end && token->symbol != '='; token++) {
      const bool is_alone = token == name + 2 && token + 1 == close;
      if (!is_parameter_name(token, parameter->first) && !(is_alone && token_is(token, "void"))) {
        hash = mix(hash, token_text(token));
      }
    }
  }
  return hash;
}

void spaces_read(Arena *arena, Arena *scratch, const Token *mark, DeviceFunctions *functions) {
  if (mark->in_directive || mark[-1].symbol == ']') {
    return;
  }
  DeviceFunction function = {0};
  const Token *open = syntax_statement_start(mark);
  for (; open->symbol != '(' || open < mark || !syntax_is_parameter_list(open);
       open = token_next(open)) {
    if (open->kind == TOKEN_END || (open > mark && token_symbol_in(open, ";{=")) ||
        open - mark > SYNTAX_REACH || token_among(open, "static operator")) {
      return;
    }
    function.is_host_too |= token_is(open, "__host__");
  }
  const Token *end = token_partner(open);
  if (!end || open[-1].kind != TOKEN_NAME) {
    return;
  }
  do {
    end = token_next(end);
  } while (token_among(end, "const noexcept override"));
  function.is_definition = end->symbol != ';';
  // What a class defines in its body has no other declaration.
  const Token *const brace = function.is_definition ? token_enclosing(open) : NULL;
  if (brace && syntax_brace_kind(brace) >= BRACE_RECORD) {
    return;
  }
  function.name = (Text){text_copy(arena, token_text(open - 1)), open[-1].length};
  function.signature = spaces_signature(scratch, open - 1);
  array_push(arena, functions, function);
}
