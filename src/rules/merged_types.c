// Overloads and specialisations on two CUDA types that are one in HIP. The driver API's side takes
// a wrapper type, and so do the arguments that evidently belong to it. Other pairs are reported.
#include "index/overloads.h"
#include "rules/operand.h"

#define WRAPPER "cu2hip_driver"

typedef struct {
  const Overload *overload; // NULL: it collides with nothing
  const ProjectFile *file;
  bool is_in_sight; // in one translation unit with this file
} Rival;

static bool collide(const ProjectFile *file, const Overload *own, const ProjectFile *other_file,
                    const Overload *other) {
  const bool are_alternatives =
      file == other_file && own->conditional == other->conditional && own->branch != other->branch;
  return own->shape == other->shape && own->types != other->types && !are_alternatives;
}

// Functions of different units collide too, when they are linked. Looking at the whole project also
// gives a declaration and its definition the same answer. A rival in sight, with a body, is best.
static Rival find_rival(RuleContext *context, const ProjectFile *file, const Overload *own) {
  Rival best = {0};
  array_each (ProjectFile *const, other_file, &context->project->files) {
    array_each (const Overload, other, &(*other_file)->summary.overloads.found) {
      if (!collide(file, own, *other_file, other)) {
        continue;
      }
      const Rival rival = {other, *other_file, rule_is_related(context, *other_file)};
      const bool matters = rival.is_in_sight || (own->type->kind == MERGED_DRIVER &&
                                                 !own->is_static && !other->is_static);
      if (matters && (!best.is_in_sight || (rival.is_in_sight && !best.overload->body))) {
        best = rival;
      }
    }
  }
  return best;
}

static const MergedType *merged_type(const RuleContext *context, const Token *token) {
  return overloads_merged_type(&context->file->summary.overloads, token);
}

static bool is_driver_type(const RuleContext *context, const Token *token) {
  const MergedType *const type = token ? merged_type(context, token) : NULL;
  return type && type->kind == MERGED_DRIVER;
}

// The wrapper cannot stand in behind a pointer, or a reference that writes.
static bool can_wrap(const Token *type) {
  const bool is_const = token_is(type - 1, "const") || token_is(type + 1, "const");
  const Token *const next = type + 1 + token_is(type + 1, "const");
  return next->symbol != '*' && (next->symbol != '&' || is_const);
}

static bool wrap_types(RuleContext *context, const Token *open) {
  const Token *const close = overloads_list_close(open);
  bool is_whole = true;
  for (const Token *type = open; close && type < close; type++) {
    if (is_driver_type(context, type) && can_wrap(type)) {
      rule_replace(context, type - token_is(type - 1, "enum"), type,
                   rule_format(context, WRAPPER "<%s>", merged_type(context, type)->hip));
      rule_need_header(context, type, COMPAT_FOLDER "/distinct.h");
    } else {
      is_whole &= !is_driver_type(context, type);
    }
  }
  return is_whole;
}

static const char *first_name(RuleContext *context, const MergedType *type) {
  return rule_format(context, "%.*s", (int)strcspn(type->names, " "), type->names);
}

static void separate(RuleContext *context, const Overload *own) {
  const Rival rival =
      own->type->kind == MERGED_RUNTIME ? (Rival){0} : find_rival(context, context->file, own);
  if (!rival.overload) {
    return;
  }
  const Token *const open = source_token_at(context->source, own->open);
  const Token *const arguments = open[-1].symbol == '>' ? syntax_template_open(open - 1) : NULL;
  const Token *const name = (arguments ? arguments : open) - 1;
  const char *const pair =
      rule_format(context, "%s and %s are both %s in HIP", first_name(context, own->type),
                  first_name(context, rival.overload->type), own->type->hip);
  if (own->type->kind != MERGED_DRIVER || !wrap_types(context, open)) {
    // Of two in one file, the second is the redefinition.
    if (own->type->kind == MERGED_DRIVER || rival.file != context->file ||
        rival.overload->open < own->open) {
      rule_report(context, name, "merged-type", SEVERITY_ERROR,
                  rule_format(context, "%s, so this %s collides with the other", pair, own->name),
                  "give the two different names, or wrap one of the types in a struct");
    }
  } else if (own->body && rival.is_in_sight) {
    const char *const lost = string_is(own->name, "operator")
                                 ? "; a value that is not wrapped goes to the other"
                                 : "; a value that comes through a template, auto or a function of "
                                   "yours goes to the other";
    const bool is_same = own->body == rival.overload->body;
    rule_report(context, name, "merged-type", is_same ? SEVERITY_NOTE : SEVERITY_WARNING,
                rule_format(context, "%s, so this %s takes a wrapper type%s", pair, own->name,
                            is_same ? "" : lost),
                is_same ? "the two do the same, so this one can go"
                        : rule_format(context, "where that matters, pass " WRAPPER "<%s>(value)",
                                      own->type->hip));
  }
}

// The HIP type of an argument that evidently has one of the driver API's types, else NULL.
static const char *driver_type_of(RuleContext *context, TokenRange argument) {
  const Token *const first = argument.first;
  const Token *const open = first < argument.end ? syntax_call_open(first) : NULL;
  const MappingRow *const row = first < argument.end ? operand_choice(context, first).row : NULL;
  if (row && string_is(row->library->name, "driver")) {
    const bool is_call =
        row->kind == KIND_FUNCTION && open && token_partner(open) + 1 == argument.end;
    const bool is_status =
        first + 1 == argument.end &&
        (token_is(first, "CUDA_SUCCESS") || text_starts_with(token_text(first), "CUDA_ERROR_"));
    return is_call || is_status ? "hipError_t" : NULL;
  }
  const Token *const type = operand_type(context, argument);
  return is_driver_type(context, type) && can_wrap(type) ? merged_type(context, type)->hip : NULL;
}

static bool is_macro_for(const RuleContext *context, const Token *name, const StringList *names) {
  const MacroTexts *const macros = map_get(&context->index->macros, token_text(name));
  for (size_t i = 0; macros && i < macros->count; i++) {
    const Source macro = source_lex(context->scratch, macros->items[i]->definition, NULL);
    for (const Token *token = macro.tokens + 3; token < macro.tokens + macro.token_count; token++) {
      if (token[1].symbol == '(' &&
          string_list_has(names, text_copy(context->scratch, token_text(token)))) {
        return true;
      }
    }
  }
  return false;
}

// A macro is used many times, and its definitions are lexed once.
static bool is_known_macro_for(RuleContext *context, Map *known, const Token *name,
                               const StringList *names) {
  void **const slot = map_slot(context->scratch, known, token_text(name));
  if (!*slot) {
    *slot = is_macro_for(context, name, names) ? (void *)context : known;
  }
  return *slot == context;
}

static void wrap_arguments(RuleContext *context, const Token *open) {
  const TokenRanges arguments = syntax_split(context->scratch, open, token_partner(open));
  array_each (const TokenRange, argument, &arguments) {
    const char *const type = driver_type_of(context, *argument);
    if (type) {
      operand_wrap(context, *argument, rule_format(context, WRAPPER "<%s>(", type), ")");
      rule_need_header(context, argument->first, COMPAT_FOLDER "/distinct.h");
    }
  }
}

static void route_uses(RuleContext *context) {
  StringList names = {0};
  Map macros = {0};
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const Overload, overload, &(*file)->summary.overloads.found) {
      if (overload->type->kind == MERGED_DRIVER &&
          find_rival(context, *file, overload).is_in_sight) {
        string_list_add(context->scratch, &names, overload->name);
      }
    }
  }
  for (const Token *name = context->source->tokens; names.count && name->kind != TOKEN_END;
       name++) {
    if (name->kind != TOKEN_NAME || !token_symbol_in(name + 1, "(<") ||
        token_is(name, "operator") || token_is(name - 1, "define")) {
      continue;
    }
    const bool is_named = string_list_has(&names, text_copy(context->scratch, token_text(name)));
    if (is_named && name[1].symbol == '<') {
      wrap_types(context, name + 1);
    }
    const Token *const open = syntax_call_open(name);
    if (open && (is_named || is_known_macro_for(context, &macros, name, &names))) {
      wrap_arguments(context, open);
    }
  }
}

static void check_type_test(RuleContext *context, const Token *type) {
  const Token *const open = type[-1].symbol == '<'  ? type - 1
                            : type[1].symbol == '>' ? syntax_template_open(type + 1)
                                                    : NULL;
  if (open && token_among(open - 1, "is_same is_same_v same_as") && is_driver_type(context, type)) {
    rule_report(context, type, "merged-type", SEVERITY_WARNING,
                rule_format(context,
                            "%.*s is %s in HIP, so this test also holds for the runtime API's type",
                            TEXT_ARGS(token_text(type)), merged_type(context, type)->hip),
                "check that the code for one suits the other");
  }
}

static void keep_types_apart(RuleContext *context) {
  bool uses_driver = false;
  array_each (const Token *const, token, &context->source->mapped) {
    if (string_is((*token)->entry->rows[0].library->name, "driver")) {
      uses_driver = true;
      check_type_test(context, *token);
    }
  }
  array_each (const Overload, overload, &context->file->summary.overloads.found) {
    separate(context, overload);
  }
  if (uses_driver && !context->file->is_c) {
    route_uses(context);
  }
}

const Rule MERGED_TYPES_RULE = {.file = keep_types_apart};
