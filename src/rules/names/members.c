// Members of the toolkit's structs that HIP lacks, names otherwise or fills differently. The typed
// tree says which struct a member belongs to.
#include "rules/facts.h"
#include "rules/names/names.h"

static Text struct_of(const MappingRow *row) {
  return (Text){row->name, (size_t)(strrchr(row->name, ':') - 1 - row->name)};
}

// For the rows of one struct, which lie side by side.
static MappingChoice choose_for(const RuleContext *context, const MappingEntry *all, Text name) {
  MappingEntry found = {.name = all->name};
  for (size_t i = 0; i < all->row_count; i++) {
    if (text_equal(struct_of(&all->rows[i]), name)) {
      found.rows = found.rows ? found.rows : &all->rows[i];
      found.row_count = (size_t)(&all->rows[i] - found.rows) + 1;
    }
  }
  return found.rows ? rule_choose(context, &found, -1) : (MappingChoice){0};
}

static const char *hip_name(MappingChoice choice) {
  const char *const colon = strrchr(choice.row->hip, ':');
  return colon ? colon + 1 : choice.row->hip;
}

// A whole argument of printf and its kin, or the last part of an operand of a stream's <<.
static bool is_only_printed(const Token *member) {
  const Token *first = member;
  while (syntax_is_member_access(first)) {
    for (first -= 2; first->symbol == ']' && first->to_partner;) {
      first = token_partner(first) - 1;
    }
  }
  const Token *const open = token_enclosing(member);
  if (first[-1].symbol == ',' && token_symbol_in(member + 1, ",)")) {
    return open && token_among(open - 1, "printf fprintf");
  }
  const Token *const stream = syntax_statement_start(first);
  return token_is(first - 1, "<<") && token_among(member + 1, "<< ;") &&
         token_among(token_is(stream, "std") ? stream + 2 : stream, "cout cerr clog");
}

static bool needs_nothing(MappingChoice choice, const Token *member) {
  return !choice.row || (choice.available && token_is(member, hip_name(choice)) &&
                         (choice.row->fidelity == FIDELITY_SAME ||
                          (choice.row->fidelity == FIDELITY_DIFFERS && is_only_printed(member))));
}

// A row that would call for something here, of a struct that the unit spells. Or no row.
static MappingChoice possible_choice(RuleContext *context, const Token *member) {
  const MappingEntry *const all =
      mapping_find_member(context->project->mappings, token_text(member));
  for (size_t i = 0; all && member[1].symbol != '(' && i < all->row_count; i++) {
    const Text name = struct_of(&all->rows[i]);
    if (rule_unit_spells(context, text_copy(context->scratch, name)) &&
        !needs_nothing(choose_for(context, all, name), member)) {
      return choose_for(context, all, name);
    }
  }
  return (MappingChoice){0};
}

// A struct may have its rows under its typedef's name.
static MappingChoice choose_by_fact(const RuleContext *context, const MappingEntry *all,
                                    const Node *node) {
  if (node_entity(node)->owner != OWNER_TOOLKIT) {
    return (MappingChoice){0};
  }
  const MappingChoice by_tag =
      choose_for(context, all, text_of(link_string(&node_entity(node)->scope)));
  const Node *object = node_operand(node, 0);
  while (object && object->kind == NODE_MEMBER && !*node_name(object)) {
    object = node_operand(object, 0); // an anonymous union
  }
  const Type *type = object ? node_type(object) : &UNKNOWN_TYPE;
  type = type->kind == TYPE_POINTER ? type_element(type) : type;
  const MappingChoice by_alias =
      choose_for(context, all, text_of(link_string(type->alias ? &type->alias : &type->name)));
  return by_tag.row ? by_tag : by_alias;
}

// Where all that is at stake is a warning, and the project has no such member, no parse is made for
// it.
static bool can_warn_unparsed(RuleContext *context, const Token *member, MappingChoice choice) {
  return choice.available && token_is(member, hip_name(choice)) &&
         !rule_own_name(context, token_text(member));
}

static void report_unknown(RuleContext *context, const Token *member, bool is_split) {
  const MappingChoice choice = possible_choice(context, member);
  const MappingRow *const row = choice.row;
  if (!is_split && can_warn_unparsed(context, member, choice)) {
    names_use(context, member, member, choice);
  } else if (row) {
    rule_report(context, member, "ambiguous-name", is_split ? SEVERITY_ERROR : SEVERITY_WARNING,
                rule_format(context,
                            is_split ? "this is %s in some uses of this code, and not in others"
                                     : "this may be %s, and no parse told whether it is",
                            row->name),
                *row->note ? row->note
                           : rule_format(context, "If it is, see `cu2hip explain %s`.", row->name));
  }
}

static void translate_member(RuleContext *context, const Token *member) {
  const MappingEntry *const all =
      mapping_find_member(context->project->mappings, token_text(member));
  const FactList facts = facts_named(context, member);
  MappingChoice choice = {0};
  bool has_other = false;
  array_each (const Fact, fact, &facts) {
    const MappingChoice found = choose_by_fact(context, all, fact->node);
    choice = found.row ? found : choice;
    has_other |= !found.row;
  }
  const bool renames = choice.available && *hip_name(choice) && !token_is(member, hip_name(choice));
  if (facts.count == 0 || (renames && has_other)) {
    report_unknown(context, member, has_other);
    return;
  }
  if (renames) {
    rule_replace(context, member, member, hip_name(choice));
  }
  if (choice.row && (choice.row->fidelity != FIDELITY_DIFFERS || !is_only_printed(member))) {
    names_use(context, member, member, choice);
  }
}

static void translate_members(RuleContext *context) {
  array_each (const uint32_t, offset, &context->file->summary.members) {
    translate_member(context, source_token_at(context->source, *offset));
  }
}

static Cue cue_member(RuleContext *context, const Token *token) {
  const MappingChoice choice =
      syntax_is_member_access(token) ? possible_choice(context, token) : (MappingChoice){0};
  return !choice.row ? CUE_NONE : can_warn_unparsed(context, token, choice) ? CUE_FAINT : CUE_CLEAR;
}

const Rule MEMBERS_RULE = {
    .name = "members", .phase = PHASE_RENAME, .file = translate_members, .cue = cue_member};
