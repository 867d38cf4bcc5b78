// Device code in string literals, which the program compiles or loads when it runs. What hipRTC
// would not take as it is gets a finding; with --translate-rtc, plain renames are made in the
// string.
#include "lex/lexer.h"
#include "rules/operand.h"

#define RULE "runtime-source"

// The code that a run of adjacent literals holds, byte for byte where it is written: quotes and
// escapes become spaces, so an offset in one is an offset in the other.
typedef struct {
  const char *written;
  Source source;
} Embedded;

static void copy_content(const Token *literal, char *out) {
  const Text text = token_text(literal);
  const char *const quote = memchr(text.data, '"', text.length);
  const size_t prefix = quote ? (size_t)(quote - text.data) : text.length;
  if (prefix > 0 && text.data[prefix - 1] == 'R') {
    const char *const open = memchr(text.data, '(', text.length);
    const size_t start = open ? (size_t)(open - text.data) + 1 : text.length;
    const size_t closing = start - prefix;
    if (start + closing < text.length) {
      memcpy(out + start, text.data + start, text.length - start - closing);
    }
    return;
  }
  for (size_t i = prefix + 1; i + 1 < text.length; i++) {
    const bool is_escape = text.data[i] == '\\';
    i += is_escape;
    if (!is_escape || strchr("\"'\\", text.data[i])) {
      out[i] = text.data[i];
    } else if (text.data[i] == 'n') {
      out[i] = '\n';
    }
  }
}

static Embedded unwrap(RuleContext *context, const Token *first, const Token *last) {
  const Text written = token_span(first, last);
  char *const code = text_copy(context->scratch, written);
  memset(code, ' ', written.length);
  for (const Token *literal = first; literal <= last; literal++) {
    copy_content(literal, code + (literal->start - first->start));
  }
  return (Embedded){written.data, source_lex(context->scratch, (Text){code, written.length},
                                             context->project->mappings)};
}

static Text place_of(const Embedded *code, Text inside) {
  return (Text){code->written + (inside.data - code->source.text.data), inside.length};
}

static void rename_or_report(RuleContext *context, Text place, const char *hip,
                             const char *message) {
  if (context->options->translate_rtc) {
    rule_replace_range(context, place, hip);
  } else {
    rule_report_range(context, place, RULE, SEVERITY_ERROR, message,
                      "translate with --translate-rtc, or change the string by hand");
  }
}

// Each of these headers is built into hipRTC, which has no files to include.
static void check_include(RuleContext *context, const Embedded *code, const Directive *include) {
  const Token *const header = include->hash + 2;
  if (header->kind != TOKEN_HEADER || header->length < 3) {
    return;
  }
  const Text path = text_slice(token_text(header), 1, header->length - 1);
  const Text line = place_of(code, token_span(include->hash, header));
  if (text_among(path,
                 "cuda.h cuda_runtime.h cuda_fp16.h device_launch_parameters.h vector_types.h") &&
      !text_contains(line, "\n")) {
    rename_or_report(context, line, "",
                     rule_format(context,
                                 "code that is compiled at run time includes %.*s, which hipRTC "
                                 "has built in under another name",
                                 TEXT_ARGS(path)));
  } else if (mapping_find_header(context->project->mappings, path)) {
    rule_report_range(
        context, line, RULE, SEVERITY_ERROR,
        rule_format(context, "code that is compiled at run time includes %.*s", TEXT_ARGS(path)),
        "include its HIP counterpart, and give hipRTC the folder with -I");
  }
}

static void check_name(RuleContext *context, const Embedded *code, const Token *name) {
  const MappingChoice choice =
      rule_choose(context, name->entry, syntax_argument_count(context->scratch, name));
  const MappingRow *const row = choice.row;
  if (!row || row->kind == KIND_IMPLICIT || row->kind == KIND_MEMBER ||
      syntax_is_member_access(name) || (row->kind == KIND_NAMESPACE && !token_is(name + 1, "::"))) {
    return;
  }
  const Text place = place_of(code, token_text(name));
  const bool is_plain = choice.available && row->fidelity == FIDELITY_SAME &&
                        row->kind != KIND_GUARD &&
                        !text_starts_with(text_of(row->header), COMPAT_FOLDER);
  if (is_plain && !token_is(name, row->hip)) {
    rename_or_report(context, place, row->hip,
                     rule_format(context,
                                 "code that is compiled at run time uses %s, which HIP spells %s",
                                 row->name, row->hip));
  } else if (!is_plain) {
    // Where HIP has the same name it may compile, and only the adapter's care is missing.
    const bool may_compile =
        choice.available && (row->kind == KIND_VARIABLE || row->fidelity == FIDELITY_DIFFERS);
    rule_report_range(context, place, RULE, may_compile ? SEVERITY_WARNING : SEVERITY_ERROR,
                      rule_format(context,
                                  "code that is compiled at run time uses %s, which HIP lacks or "
                                  "has with another meaning",
                                  row->name),
                      rule_format(context,
                                  "port it by hand (see cu2hip explain %s), or move the code to a "
                                  ".cu file and build that with hipcc --genco",
                                  row->name));
  }
}

static void check_code(RuleContext *context, const Embedded *code) {
  Map seen = {0};
  for (const Token *token = code->source.tokens; token->kind != TOKEN_END; token++) {
    if (token->kind == TOKEN_NAME && token_among(token, "asm __asm__")) {
      rule_report_range(context, place_of(code, token_text(token)), RULE, SEVERITY_ERROR,
                        "code that is compiled at run time has inline PTX", "write it in C++");
    } else if (token->entry) {
      void **const slot = map_slot(context->scratch, &seen, token_text(token));
      if (!*slot || context->options->translate_rtc) {
        check_name(context, code, token);
      }
      *slot = context;
    }
  }
  array_each (const Directive, directive, &code->source.directives) {
    if (directive->kind == DIRECTIVE_INCLUDE) {
      check_include(context, code, directive);
    }
  }
}

// True if the literals are device code of either kind.
static bool check_literals(RuleContext *context, const Token *first, const Token *last,
                           bool compiles) {
  const Text written = token_span(first, last);
  if (text_contains(written, ".target sm_") && text_contains(written, ".version")) {
    rule_report(context, first, "module-image", SEVERITY_ERROR,
                "this string is a PTX module, which an AMD GPU cannot load",
                "write the kernel in HIP, and compile it with hipcc --genco or hipRTC");
    return true;
  }
  if (compiles &&
      (text_contains(written, "__global__ ") || text_contains(written, "__device__ ")) &&
      text_contains(written, "(")) {
    const Embedded code = unwrap(context, first, last);
    check_code(context, &code);
    return true;
  }
  return false;
}

static void check_strings(RuleContext *context) {
  const bool compiles = rule_project_spells(context, "nvrtcCreateProgram");
  if (!compiles && !rule_project_spells(context, "cuModuleLoadData") &&
      !rule_project_spells(context, "cuModuleLoadDataEx")) {
    return;
  }
  bool has_code = false;
  const Token *creation = NULL;
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->kind == TOKEN_STRING) {
      const Token *const first = token;
      while (token[1].kind == TOKEN_STRING) {
        token++;
      }
      has_code |= check_literals(context, first, token, compiles);
    } else if (!creation && token->entry && token_is(token, "nvrtcCreateProgram")) {
      creation = token;
    }
  }
  if (creation && !has_code && operand_choice(context, creation).available) {
    rule_report(
        context, creation, RULE, SEVERITY_WARNING,
        "hipRTC needs HIP source, and what is compiled here is not a string literal of this file",
        "translate the code that it reads or builds; hipRTC finds an #include only through -I");
  }
}

const Rule RUNTIME_SOURCE_RULE = {
    .name = "runtime_source", .phase = PHASE_REWRITE, .file = check_strings};
