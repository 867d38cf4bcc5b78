// Members of the toolkit's structs that HIP lacks, names otherwise or fills differently.
// The struct is read off the variable's declaration where that is in sight, else libclang is asked.
#include "rules/names.h"

// How far back a variable's declaration is looked for, in tokens.
enum { DECLARATION_REACH = 4000 };

// The variable or member before the . or ->, past any subscripts.
static const Token *object_of(const Token *member) {
  const Token *object = member - 2;
  while (object->symbol == ']' && object->to_partner) {
    object += object->to_partner - 1;
  }
  return object->kind == TOKEN_NAME ? object : NULL;
}

static const Token *declared_type_of(const Token *object) {
  if (object->in_directive || syntax_is_member_access(object) || token_is(object - 1, "::")) {
    return NULL;
  }
  for (const Token *token = object - 1;
       token->kind != TOKEN_END && object - token < DECLARATION_REACH; token--) {
    if (token->symbol == '}' && token->to_partner && !token->in_directive) {
      token += token->to_partner; // What a closed block declared is gone.
    } else if (text_equal(token_text(token), token_text(object))) {
      const Token *const type = declaration_type_name(token);
      if (type) {
        return type;
      }
    }
  }
  return NULL;
}

static Text struct_of(const MappingRow *row) {
  return (Text){row->name, (size_t)(strrchr(row->name, ':') - 1 - row->name)};
}

// The rows of one struct, which lie side by side.
static MappingEntry rows_for(const MappingEntry *all, Text name) {
  MappingEntry found = {.name = all->name};
  for (size_t i = 0; i < all->row_count; i++) {
    if (text_equal(struct_of(&all->rows[i]), name)) {
      found.rows = found.rows ? found.rows : &all->rows[i];
      found.row_count = (size_t)(&all->rows[i] - found.rows) + 1;
    }
  }
  return found;
}

static const MappingRow *row_in_sight(RuleContext *context, const MappingEntry *all) {
  for (size_t i = 0; i < all->row_count; i++) {
    if (rule_unit_spells(context, text_copy(context->scratch, struct_of(&all->rows[i])))) {
      return &all->rows[i];
    }
  }
  return NULL;
}

static bool is_template_parameter(const Token *type) {
  for (const Token *token = type - 1; token->kind != TOKEN_END && type - token < DECLARATION_REACH;
       token--) {
    if (text_equal(token_text(token), token_text(type)) &&
        token_among(token - 1, "typename class") && token_symbol_in(token + 1, ",>=")) {
      return true;
    }
  }
  return false;
}

// Whether a type of another name can still be one of the structs that have this member.
static bool may_stand_for(RuleContext *context, const Token *type, const MappingEntry *all) {
  const FileList *const related = rule_related_files(context);
  for (size_t i = 0; i < related->count; i++) {
    const Summary *const summary = &related->items[i]->summary;
    for (size_t j = 0; j < summary->aliased.count; j++) {
      if (rows_for(all, summary->aliased.items[j]->name).row_count > 0) {
        return true;
      }
    }
  }
  // Containers and smart pointers hand out what they hold.
  return token_is(type, "auto") || type[1].symbol == '<' || is_template_parameter(type);
}

static bool needs_nothing(MappingChoice choice, const Token *member) {
  if (!choice.row) {
    return true;
  }
  const char *const colon = strrchr(choice.row->hip, ':');
  return choice.available && choice.row->fidelity == FIDELITY_SAME &&
         token_is(member, colon ? colon + 1 : choice.row->hip);
}

// A whole argument of printf and its kin, or a whole operand of a stream's <<.
static bool is_only_printed(const Token *member) {
  const Token *first = object_of(member);
  while (first && syntax_is_member_access(first)) {
    first = object_of(first);
  }
  if (!first) {
    return false;
  }
  const Token *const open = token_enclosing(member);
  if (first[-1].symbol == ',' && token_symbol_in(member + 1, ",)")) {
    return open && text_ends_with(token_text(open - 1), "printf") &&
           !token_among(open - 1, "sprintf snprintf asprintf");
  }
  const Token *const stream = syntax_statement_start(first);
  return token_is(first - 1, "<<") && token_among(member + 1, "<< ;") &&
         token_among(token_is(stream, "std") ? stream + 2 : stream, "cout cerr clog");
}

static void apply(RuleContext *context, const Token *member, MappingChoice choice) {
  const char *const colon = strrchr(choice.row->hip, ':');
  const char *const hip = colon ? colon + 1 : choice.row->hip;
  if (choice.available && *hip && !token_is(member, hip)) {
    rule_replace(context, member, member, hip);
  }
  if (choice.row->fidelity != FIDELITY_DIFFERS || !is_only_printed(member)) {
    names_use(context, member, member, choice);
  }
}

static void translate_member(RuleContext *context, const Token *member) {
  const MappingEntry *const all =
      mapping_find_member(context->project->mappings, token_text(member));
  const MappingRow *const candidate = row_in_sight(context, all);
  if (!candidate || member[1].symbol == '(') {
    return;
  }
  const Token *const object = object_of(member);
  const Token *const type = object ? declared_type_of(object) : NULL;
  MappingEntry rows = type ? rows_for(all, token_text(type)) : (MappingEntry){0};
  if (rows.row_count == 0) {
    const MappingEntry likely = rows_for(all, struct_of(candidate));
    if ((type && !may_stand_for(context, type, all)) ||
        (likely.row_count == all->row_count &&
         needs_nothing(rule_choose(context, &likely, -1), member))) {
      return;
    }
    const Fact fact = rule_ask(context, member);
    rows = rows_for(all, text_of(fact.owner == OWNER_CUDA ? fact.scope : ""));
    const bool unresolved = fact.owner == OWNER_UNKNOWN || fact.owner == OWNER_CONFLICT;
    if (unresolved && context->questions->answered) {
      const MappingChoice choice = rule_choose(context, &likely, -1);
      if (!needs_nothing(choice, member)) {
        rule_report(context, member, "ambiguous-name", SEVERITY_WARNING,
                    rule_format(context, "this may be %s, and no parse told whether it is",
                                candidate->name),
                    *choice.row->note ? choice.row->note
                                      : rule_format(context, "If it is, see `cu2hip explain %s`.",
                                                    candidate->name));
      }
    }
  }
  const MappingChoice choice =
      rows.row_count ? rule_choose(context, &rows, -1) : (MappingChoice){0};
  if (choice.row) {
    apply(context, member, choice);
  }
}

static void translate_members(RuleContext *context) {
  array_each (const uint32_t, offset, &context->file->summary.members) {
    translate_member(context, source_token_at(context->source, *offset));
  }
}

const Rule MEMBERS_RULE = {.file = translate_members};
