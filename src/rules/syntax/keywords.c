// Words and spellings that nvcc takes and clang refuses, and that mean nothing on AMD.
#include "rules/rule.h"
#include "rules/side.h"

static bool has_cpp_keyword(const Source *source) {
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    if ((token_among(token, "class namespace") && token[1].kind == TOKEN_NAME) ||
        (token_is(token, "template") && token[1].symbol == '<')) {
      return true;
    }
  }
  return false;
}

// A header that no unit is known to include has to tell by itself.
static bool is_built_as_cpp(RuleContext *context) {
  bool has_unit = false;
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    if ((*file)->role != ROLE_HEADER && !(*file)->is_c) {
      return true;
    }
    has_unit = has_unit || (*file)->role != ROLE_HEADER;
  }
  return !has_unit && (side_is_cuda_file(context) || has_cpp_keyword(context->source));
}

// C++17 removed it, but for binding a variable to a named register.
static void drop_register(RuleContext *context, const Token *keyword) {
  for (const Token *token = keyword; token->kind == TOKEN_NAME || token->symbol == '*'; token++) {
    if (token_among(token, "asm __asm __asm__")) {
      return;
    }
  }
  if (keyword[1].kind == TOKEN_NAME && is_built_as_cpp(context)) {
    rule_drop(context, keyword, keyword);
  }
}

// Only hipcc knows the keyword. For a host compiler HIP leaves it undefined, or defines a macro
// that breaks the standard library's attributes of that name.
static void spell_out_noinline(RuleContext *context, const Token *word) {
  if (context->file->role != ROLE_CUDA_UNIT && !token_symbol_in(word - 1, "(,[") &&
      !token_is(word - 1, "::") && rule_is_cuda_name(context, word)) {
    rule_replace(context, word, word, "__attribute__((noinline))");
  }
}

static void translate_word(RuleContext *context, const Token *word) {
  const Directive *const directive = source_directive_of(context->source, word);
  if (directive &&
      (directive->kind != DIRECTIVE_DEFINE || word < directive_macro_body(directive))) {
    return;
  }
  // The build for CUDA needs its hints.
  rule_set_suits_cuda(context, token_among(word, "register __noinline__"));
  if (token_is(word, "register")) {
    drop_register(context, word);
  } else if (token_is(word, "__grid_constant__")) {
    rule_drop(context, word, word);
  } else if (token_is(word, "__noinline__")) {
    spell_out_noinline(context, word);
  } else if (token_is(word, "__maxnreg__")) {
    if (word[1].symbol == '(' && word[1].to_partner) {
      rule_drop(context, word, token_partner(word + 1));
      rule_report(context, word, "launch-bounds", SEVERITY_NOTE,
                  "__maxnreg__ is dropped: it counts NVIDIA's registers",
                  "To limit AMD's, use __attribute__((amdgpu_num_vgpr(N))).");
    }
  }
}

// To clang `"%"PRIu64` is a user-defined literal. A real one's suffix has one underscore in front,
// or is the standard library's.
static void part_macros_from_strings(RuleContext *context) {
  rule_set_suits_cuda(context, true);
  array_each (const Token *const, string, &context->source->suffixed) {
    const Token *const suffix = *string + 1;
    const bool is_literal = (suffix->start[0] == '_' && suffix->start[1] != '_') ||
                            token_among(suffix, "s sv") || token_is(*string - 1, "operator");
    const Directive *const directive = source_directive_of(context->source, suffix);
    if (suffix->kind == TOKEN_NAME && !is_literal && (unsigned char)suffix->start[0] < 0x80 &&
        (!directive || directive->kind == DIRECTIVE_DEFINE) && !rule_is_dead(context, suffix) &&
        is_built_as_cpp(context)) {
      rule_insert_before(context, suffix, " ");
    }
  }
}

const Rule KEYWORDS_RULE = {.name = "keywords",
                            .phase = PHASE_REWRITE,
                            .words = "register __noinline__ __grid_constant__ __maxnreg__",
                            .word = translate_word,
                            .file = part_macros_from_strings};
