// Programs that reach CUDA with no help from its headers or the linker: they carry a copy of its
// declarations, or load its libraries by name. Renaming cannot lead those to HIP.
#include "lex/declaration.h"
#include "rules/rule.h"

#define LIBRARIES                                                                                  \
  "libcuda libcudart libnvrtc libcublas libcublasLt libcufft libcurand libcusparse libcusolver "   \
  "libcudnn libnccl libnvidia-ml nvcuda"

// Fewer are a program's own names, or the few that it needs to build with no toolkit.
enum { CONSTANTS_OF_A_COPY = 24 };

// Declarations in a conditional branch stand in for the toolkit in builds that have none.
static void find_copy(RuleContext *context) {
  const Token *first = NULL;
  size_t count = 0;
  array_each (const Token *const, mapped, &context->source->mapped) {
    const Token *const name = *mapped;
    if (name->entry->rows[0].kind == KIND_CONSTANT && name[1].symbol == '=' &&
        token_symbol_in(token_previous(name), "{,") &&
        declaration_at(context->source, name).scope == SCOPE_GLOBAL &&
        !source_is_conditional_at(context->source, name->start)) {
      first = first ? first : name;
      count++;
    }
  }
  if (count >= CONSTANTS_OF_A_COPY && !context->file->is_conditional) {
    rule_report(context, first, "own-binding", SEVERITY_ERROR,
                rule_format(context,
                            "this file is a copy of CUDA's declarations, with %zu of its "
                            "constants",
                            count),
                "HIP's values and layouts differ. Include CUDA's own header in its place, and "
                "translate again.");
  }
}

// "libcuda.so.1", "/usr/lib/libnvrtc.so" or "nvcuda.dll", as against a message that mentions one.
static bool names_library(Text string) {
  Text path = text_slice(string, strcspn(string.data, "\"") + 1, string.length - 1);
  Text name = path;
  for (Text part; text_split(&path, '/', &part);) {
    name = part;
  }
  Text stem;
  return !text_contains(string, " ") && text_split(&name, '.', &stem) &&
         text_among(stem, LIBRARIES) &&
         (text_is(name, "so") || text_starts_with(name, "so.") || text_is(name, "dll"));
}

static void find_loads(RuleContext *context) {
  const Text text = context->source->text;
  if (!text_contains(text, ".so") && !text_contains(text, ".dll")) {
    return;
  }
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->kind != TOKEN_STRING || token->length < strlen("\"nvcuda.so\"") ||
        token->start[token->length - 1] != '"' || !names_library(token_text(token))) {
      continue;
    }
    const bool is_loaded = token[-1].symbol == '(' &&
                           token_among(token - 2, "dlopen LoadLibrary LoadLibraryA LoadLibraryW");
    rule_report(context, token, "own-binding", is_loaded ? SEVERITY_ERROR : SEVERITY_WARNING,
                rule_format(context, "%.*s is NVIDIA's library, which an AMD machine does not have",
                            TEXT_ARGS(token_text(token))),
                "Load ROCm's library and look up HIP's names in it, or call HIP directly.");
  }
}

// `dlsym(RTLD_NEXT, "cudaMalloc")` names no library.
static void check_look_up(RuleContext *context, const Token *call) {
  const Token *const name =
      call[1].symbol == '(' && call[1].to_partner ? token_partner(call + 1) - 1 : call;
  const MappingEntry *const entry =
      name->kind == TOKEN_STRING && name->length > 2 && name[-1].symbol == ','
          ? mapping_find(context->project->mappings,
                         text_slice(token_text(name), 1, name->length - 1))
          : NULL;
  if (entry && entry->rows[0].kind == KIND_FUNCTION && !rule_own_name(context, entry->name)) {
    rule_report(
        context, name, "own-binding", SEVERITY_ERROR,
        rule_format(context, "%.*s is looked up by its CUDA name, which ROCm's libraries lack",
                    TEXT_ARGS(entry->name)),
        rule_format(context,
                    "Look up the name that `cu2hip explain %.*s` gives, or call it directly.",
                    TEXT_ARGS(entry->name)));
  }
}

// Once a file: the macros that fill such a table put the library's name together.
static void find_table(RuleContext *context) {
  array_each (const Token *const, mapped, &context->source->mapped) {
    const Token *const name = *mapped;
    if (name->entry->rows[0].kind == KIND_FUNCTION && syntax_is_member_access(name) &&
        rule_is_cuda_name(context, name)) {
      rule_report(
          context, name, "own-binding", SEVERITY_WARNING,
          rule_format(
              context,
              "%.*s is called through a table of functions, whose members now have HIP's names",
              TEXT_ARGS(token_text(name))),
          "If the table is filled when the program runs, load ROCm's library for it.");
      return;
    }
  }
}

static void find_own_bindings(RuleContext *context) {
  find_copy(context);
  find_loads(context);
  find_table(context);
}

const Rule OWN_BINDING_RULE = {.name = "own_binding",
                               .phase = PHASE_REWRITE,
                               .words = "dlsym GetProcAddress",
                               .word = check_look_up,
                               .file = find_own_bindings};
