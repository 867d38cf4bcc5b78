#include "index/records.h"

#include "lex/declaration.h"
#include "lex/syntax.h"

#include <stdlib.h>

#define ATTRIBUTES "__align__ alignas __attribute__ __declspec __builtin_align__"

static Text keep(Arena *arena, const Token *token) {
  return (Text){text_copy(arena, token_text(token)), token->length};
}

static const Token *past(const Token *token) {
  const Token *const close =
      token->symbol == '<' && token[-1].kind == TOKEN_NAME ? syntax_template_close(token) : NULL;
  return token_next(close ? close : token + (token->to_partner > 0 ? token->to_partner : 0));
}

// Whether it can be called with no arguments, and does anything.
static bool runs_by_default(const Token *open) {
  const Token *const close = token_partner(open);
  const Token *token = open + 1 + token_is(open + 1, "void");
  const bool has_parameters = token < close;
  while (token < close && !token_symbol_in(token, "=,")) {
    token = past(token);
  }
  if (has_parameters && token->symbol != '=') {
    return false;
  }
  const Token *const body = close + 1 + token_is(close + 1, "noexcept");
  return has_parameters || !(body->symbol == '=' || (body->symbol == '{' && body->to_partner == 1));
}

static void add_member(Arena *arena, RecordType *record, const Token *name) {
  const Token *const type = declaration_type_name(name);
  if (!type) {
    record->is_plain = false;
    return;
  }
  const Token *const before = name - 1 - token_among(name - 1, "const __restrict__ __restrict");
  RecordMember member = {.name = keep(arena, name),
                         .type = token_symbol_in(before, "*&") ? text_of("") : keep(arena, type)};
  for (const Token *open = name + 1; open->symbol == '['; open = past(open)) {
    const bool is_number = open[1].kind == TOKEN_NUMBER && open->to_partner == 2;
    member.length = !member.dimensions++ && is_number ? strtoul(open[1].start, NULL, 0) : 0;
  }
  array_push(arena, &record->members, member);
}

// Reads a function's declaration from its parameters on, and returns the token after it.
static const Token *read_method(RecordType *record, const Token *tag, const Token *open,
                                const Token *end) {
  if (tag && text_equal(token_text(open - 1), token_text(tag))) {
    record->is_plain = false;
    record->runs_code |= runs_by_default(open);
  }
  record->is_plain &= open[1].symbol != '*'; // a pointer to a function
  const Token *token = open;
  while (token < end && token->symbol != ';' &&
         (token->symbol != '{' || token_symbol_in(past(token), ",{"))) {
    token = past(token);
  }
  return token < end ? past(token) : end;
}

// Reads one declaration of a record's body, and returns the token after it.
static const Token *read_declaration(Arena *arena, RecordType *record, const Token *tag,
                                     const Token *first, const Token *end) {
  const size_t known = record->members.count;
  bool is_data = true, in_value = false;
  const Token *token = first;
  for (; token < end && token->symbol != ';'; token = past(token)) {
    if (token->kind == TOKEN_NAME && !in_value) {
      if (token_is(token, "operator")) {
        return read_method(record, NULL, token, end);
      }
      is_data &= !token_among(token, "static typedef using friend");
      if (token_among(token, "public private protected virtual")) {
        record->is_plain &= token_is(token, "public");
      } else if (token[1].symbol == '{' && token_among(token - 1, "struct class union enum")) {
        continue;
      } else if (is_data && token_symbol_in(token + 1, "=[,;:{")) {
        add_member(arena, record, token);
      }
    } else if (token->symbol == '(' && token->to_partner && !in_value &&
               !token_among(token - 1, ATTRIBUTES)) {
      return read_method(record, tag, token, end);
    } else if (token_symbol_in(token, "={") && record->members.count > known) {
      record->runs_code = true;
      in_value = true;
    } else if (token->symbol == ',') {
      in_value = false;
    }
  }
  return token < end ? past(token) : end;
}

void records_read(Arena *arena, const Token *keyword, RecordTypes *records) {
  RecordType record = {.is_plain = token_is(keyword, "struct")};
  const Token *tag = NULL, *base = NULL;
  const Token *open = keyword + 1;
  for (; open->symbol != '{'; open = past(open)) {
    const bool is_attribute = open->symbol == '(' && !tag;
    if (open - keyword > SYNTAX_REACH || token_is_edge(open) ||
        (!is_attribute && token_symbol_in(open, ";()>=*&")) || (open->symbol == ',' && !base)) {
      return;
    }
    base = open->symbol == ':' ? open : base;
    if (open->kind == TOKEN_NAME && !base && open[1].symbol != '(' && !token_is(open, "final")) {
      tag = open;
    }
  }
  const Token *const close = token_partner(open);
  if (!close || token_is(keyword - 1, "enum")) {
    return;
  }
  for (; base && base < open; base = past(base)) {
    record.is_plain = false;
    if (base->kind == TOKEN_NAME && token_symbol_in(base + 1, "<,{")) {
      array_push(arena, &record.members,
                 (RecordMember){.name = text_of(""), .type = keep(arena, base)});
    }
  }
  for (const Token *token = open; token < close; token++) {
    record.is_plain &= token->kind != TOKEN_DIRECTIVE; // members may come and go
    token += token != open && token->to_partner > 0 ? token->to_partner : 0;
  }
  for (const Token *token = token_next(open); token < close;) {
    token = read_declaration(arena, &record, tag, token, close);
  }
  const Token *const alias =
      token_is(keyword - 1, "typedef") && close[1].kind == TOKEN_NAME ? close + 1 : NULL;
  if (tag) {
    record.name = keep(arena, tag);
    array_push(arena, records, record);
  }
  if (alias && !text_equal(record.name, token_text(alias))) {
    record.name = keep(arena, alias);
    array_push(arena, records, record);
  }
}
