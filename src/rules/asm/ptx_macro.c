// Gathers the arguments of each use of the macro, and writes one translation for each set of them.
#include "rules/asm/ptx_macro.h"

#include "lex/lexer.h"
#include "lex/namesakes.h"
#include "rules/asm/asm_statement.h"
#include "rules/asm/ptx_report.h"

enum { MOST_FORMS = 64, MOST_PARAMETERS = 64 };

typedef struct {
  RuleContext *context;
  const Directive *define;
  TokenRanges parameters;
  const Token *keyword;
  const Token *open; // of the asm statement
  // The parameters that the template and the constraints depend on, a bit each.
  uint64_t deciding;
} Macro;

typedef struct {
  const char *test; // that holds for these arguments
  const char *statement;
} Form;

typedef ARRAY(Form) Forms;

// The parameter's position, or MOST_PARAMETERS.
static size_t parameter_named(const Macro *macro, const Token *name) {
  for (size_t i = 0; i < macro->parameters.count; i++) {
    if (text_equal(token_text(macro->parameters.items[i].first), token_text(name))) {
      return i;
    }
  }
  return MOST_PARAMETERS;
}

static void add_on_one_line(Buffer *out, TokenRange range) {
  for (const Token *token = range.first; token < range.end; token++) {
    buffer_add_string(out, token > range.first && token_space_before(token).length ? " " : "");
    buffer_add(out, token_text(token));
  }
}

// What # makes of an argument.
static const char *stringified(Arena *arena, TokenRange argument) {
  Buffer plain = {.arena = arena}, quoted = {.arena = arena};
  add_on_one_line(&plain, argument);
  buffer_add_char(&quoted, '"');
  for (size_t i = 0; i < plain.length; i++) {
    buffer_add_string(&quoted, plain.data[i] == '"' || plain.data[i] == '\\' ? "\\" : "");
    buffer_add_char(&quoted, plain.data[i]);
  }
  buffer_add_char(&quoted, '"');
  return buffer_text(&quoted).data;
}

// A string that follows another is joined to it, as a constraint must be in one piece.
static void add_word(Buffer *out, Text word) {
  const bool joins = text_starts_with(word, "\"") && text_ends_with(buffer_text(out), "\"");
  out->length -= joins;
  buffer_add_string(out, joins ? "" : " ");
  buffer_add(out, text_slice(word, joins, word.length));
}

// The asm statement on one line, with these arguments in all but its operands' expressions.
static const char *substituted(Macro *macro, TokenRanges arguments) {
  Arena *const arena = macro->context->scratch;
  Buffer out = {.arena = arena};
  for (const Token *token = macro->keyword; token <= token_partner(macro->open); token++) {
    const bool is_quoted = token->symbol == '#';
    const size_t position = parameter_named(macro, token + is_quoted);
    if (token->symbol == '(' && token != macro->open && token->to_partner) {
      const char *const text = rule_translated(macro->context, token, token_partner(token));
      const Source operand = source_lex(arena, text_of(text), NULL);
      add_on_one_line(&out, (TokenRange){operand.tokens, operand.tokens + operand.token_count});
      token += token->to_partner;
    } else if (position < MOST_PARAMETERS) {
      const TokenRange argument = arguments.items[position];
      macro->deciding |= UINT64_C(1) << position;
      if (is_quoted) {
        add_word(&out, text_of(stringified(arena, argument)));
      }
      for (const Token *word = argument.first; !is_quoted && word < argument.end; word++) {
        add_word(&out, token_text(word));
      }
      token += is_quoted;
    } else {
      add_word(&out, token_text(token));
    }
  }
  return buffer_text(&out).data;
}

// NULL where an argument that decides is another macro's parameter.
static const char *test_for(const Macro *macro, const Token *use, TokenRanges arguments) {
  const Directive *const around = source_directive_of(macro->context->source, use);
  Buffer test = {.arena = macro->context->scratch};
  for (size_t i = 0; i < arguments.count; i++) {
    if (!(macro->deciding >> i & 1)) {
      continue;
    }
    for (const Token *token = arguments.items[i].first; token < arguments.items[i].end; token++) {
      if (directive_has_parameter(around, token_text(token))) {
        return NULL;
      }
    }
    buffer_format(&test, "%scu2hip_ptx::is(#%.*s, %s)", test.length ? " && " : "",
                  TEXT_ARGS(token_text(macro->parameters.items[i].first)),
                  stringified(test.arena, arguments.items[i]));
  }
  return test.length ? buffer_text(&test).data : NULL;
}

// Whether every build that sees the macro's definition sees this token too.
static bool always_follows(const Macro *macro, const Token *token) {
  const Directive *const branch = source_branch_at(macro->context->source, token->start);
  const Directive *around = macro->define->branch;
  while (around && around != branch) {
    around = around->branch;
  }
  return around == branch;
}

// False where a use cannot be followed. `is_private` says that an #undef ends the macro's life.
static bool find_forms(Macro *macro, Forms *forms, bool *is_private) {
  Arena *const arena = macro->context->scratch;
  StringList tests = {0};
  for (const Token *use = macro->define->hash + 2;
       !*is_private && (use = namesake_after(macro->context->source, use, NULL));) {
    if (use[-2].kind == TOKEN_DIRECTIVE || token_is(use - 1, "defined") ||
        token_is(use - 2, "defined")) {
      *is_private = token_is(use - 1, "undef") && forms->count > 0 && always_follows(macro, use);
      continue;
    }
    const TokenRanges arguments = use[1].symbol == '(' && use[1].to_partner
                                      ? syntax_split(arena, use + 1, token_partner(use + 1))
                                      : (TokenRanges){0};
    if (!arguments.items || arguments.count != macro->parameters.count ||
        forms->count == MOST_FORMS) {
      return false;
    }
    const char *const statement = substituted(macro, arguments);
    const char *const test = test_for(macro, use, arguments);
    if (!test) {
      return false;
    }
    if (!string_list_has(&tests, test)) {
      array_push(arena, &tests, test);
      array_push(arena, forms, (Form){test, statement});
    }
  }
  return forms->count > 0;
}

// Adds the form's C++. False where it is not evidently PTX, or shares registers with its
// neighbours.
static bool add_form(const Macro *macro, const Form *form, Buffer *out, PtxCode *code) {
  Arena *const arena = macro->context->scratch;
  const Source source = source_lex(arena, text_of(form->statement), NULL);
  AsmStatement statement;
  if (!asm_statement_read(arena, &source, source.tokens, &statement) || statement.opaque ||
      ptx_classify(&statement.ptx) != ASM_PTX) {
    return false;
  }
  PtxScope scope = {0};
  *code = ptx_write(arena, ptx_parse(arena, &statement.ptx, &scope));
  buffer_format(out, "%s ? (void)(", form->test);
  for (size_t i = 0; !code->refusal && i < statement.gaps.count; i++) {
    buffer_add_string(out, code->pieces[i]);
    if (i + 1 < statement.gaps.count) {
      const Text gap = statement.gaps.items[i].range;
      const char *const start = gap.data + gap.length;
      buffer_add(out, (Text){start, (size_t)(statement.gaps.items[i + 1].range.data - start)});
    }
  }
  buffer_add_string(out, ") : \\\n    ");
  return scope.registers.count == 0;
}

static void replace(const Macro *macro, const char *choice, const StringList *headers,
                    bool is_private) {
  RuleContext *const context = macro->context;
  rule_replace(context, macro->keyword, token_partner(macro->open),
               rule_format(context, "(%scu2hip_ptx::not_translated())", choice));
  array_each (const char *const, header, headers) {
    rule_need_header(context, macro->keyword, rule_format(context, COMPAT_FOLDER "/%s", *header));
  }
  if (!is_private && context->file->includers.count > 0) {
    rule_report(context, macro->keyword, "ptx-differs", SEVERITY_WARNING,
                "this PTX is translated only for the arguments that this file gives the macro",
                "A use in another file with other arguments does not compile. Move it here.");
  }
}

bool ptx_macro_translate(RuleContext *context, const Token *keyword) {
  Macro macro = {.context = context,
                 .define = source_directive_of(context->source, keyword),
                 .keyword = keyword,
                 .open = keyword};
  const Token *const list = macro.define && macro.define->kind == DIRECTIVE_DEFINE
                                ? directive_macro_parameters(macro.define)
                                : NULL;
  while (macro.open->kind == TOKEN_NAME) {
    macro.open++;
  }
  if (!list || token_is(token_partner(list) - 1, "...") || macro.open->to_partner <= 0) {
    return false;
  }
  macro.parameters = syntax_split(context->scratch, list, token_partner(list));
  Forms forms = {0};
  bool is_private = false;
  if (macro.parameters.count > MOST_PARAMETERS || !find_forms(&macro, &forms, &is_private)) {
    return false;
  }
  Buffer choice = {.arena = context->scratch};
  StringList headers = {0};
  string_list_add(context->scratch, &headers, "ptx.h");
  array_each (const Form, form, &forms) {
    PtxCode code;
    if (!add_form(&macro, form, &choice, &code)) {
      return false;
    }
    ptx_report(context, token_text(keyword), &code);
    if (code.refusal) {
      return true;
    }
    array_each (const char *const, header, &code.headers) {
      string_list_add(context->scratch, &headers, *header);
    }
  }
  replace(&macro, buffer_text(&choice).data, &headers, is_private);
  return true;
}
