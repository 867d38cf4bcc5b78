// Keeps a switch over a toolkit's constants compiling: HIP lacks some of them, and has one constant
// for several others. A label that can never be taken, or that is taken already, becomes a comment.
#include "lex/namesakes.h"
#include "rules/operand.h"

typedef struct {
  const Token *constant;
  const Token *first; // `case`, or the name of a macro that makes the label
  const Token *last;
  const void *owner; // the brace of the switch, or else the directive
  MappingChoice choice;
  bool is_dropped;
} Label;

typedef ARRAY(Label) Labels;

// As in `#define NAME(status) case status: return #status`.
static bool is_label_macro(const Source *source, const Token *name) {
  const Definitions all = namesake_definitions(source, token_text(name));
  return all.count > 0 && token_is(directive_macro_body(all.items[0]), "case");
}

static bool read_label(RuleContext *context, const Token *constant, Label *label) {
  *label = (Label){.constant = constant, .first = constant - 1, .last = constant + 1};
  if (!token_is(constant - 1, "case") || constant[1].symbol != ':') {
    const Token *const open = constant - 1;
    if (open->symbol != '(' || !open->to_partner || !token_symbol_in(constant + 1, ",)") ||
        !token_enclosing(open) || !token_symbol_in(token_previous(open - 1), "{;)") ||
        !is_label_macro(context->source, open - 1)) {
      return false;
    }
    label->first = open - 1;
    label->last = token_partner(open);
  }
  label->owner = syntax_enclosing_brace(label->first);
  label->owner = label->owner ? label->owner : source_directive_of(context->source, constant);
  label->choice = operand_choice(context, constant);
  return label->choice.row != NULL;
}

static void drop(RuleContext *context, Label *label) {
  const Token *const before = label->first - 1;
  // The attribute must stand before a label.
  if (before->symbol == ';' && token_is(before - 3, "fallthrough") && before[-5].symbol == '[') {
    rule_replace(context, before - 5, before, "");
  }
  rule_replace(context, label->first, label->last,
               rule_format(context, "/* case %.*s: */", TEXT_ARGS(token_text(label->constant))));
  rule_withdraw(context, label->constant, NULL);
  label->is_dropped = true;
}

static bool share_code(const Label *earlier, const Label *later) {
  const Token *token = earlier->last + 1;
  while (token < later->first && token_is(token, "case") && token[2].symbol == ':') {
    token += 3;
  }
  return token == later->first && earlier->last->symbol == ':';
}

// Whether one build can have both.
static bool coexist(const RuleContext *context, const Label *earlier, const Label *later) {
  const Directive *const branch = source_branch_at(context->source, earlier->first->start);
  for (const Directive *outer = source_branch_at(context->source, later->first->start); outer;
       outer = outer->branch) {
    for (const Directive *other = branch; other; other = other->branch) {
      if (outer->first == other->first && outer != other) {
        return false;
      }
    }
  }
  return true;
}

static size_t distance_from_hip(const Label *label) {
  return text_distance(token_text(label->constant), text_of(label->choice.row->hip));
}

// The label whose name is nearer to HIP's stays.
static void merge(RuleContext *context, Label *earlier, Label *later) {
  Label *const dropped = distance_from_hip(later) < distance_from_hip(earlier) ? earlier : later;
  const Label *const kept = dropped == earlier ? later : earlier;
  drop(context, dropped);
  if (!share_code(earlier, later)) {
    rule_report(context, dropped->constant, "merged-constant", SEVERITY_WARNING,
                rule_format(context,
                            "%.*s and %.*s are both %s, so this label is dropped and the other's "
                            "code runs for both",
                            TEXT_ARGS(token_text(dropped->constant)),
                            TEXT_ARGS(token_text(kept->constant)), kept->choice.row->hip),
                "check that the code of the remaining label suits both");
  }
}

static void merge_duplicates(RuleContext *context, Label *first, const Label *end) {
  for (Label *later = first; later < end; later++) {
    for (Label *earlier = first; earlier < later && later->choice.available && !later->is_dropped;
         earlier++) {
      if (earlier->choice.available && !earlier->is_dropped &&
          earlier->constant->entry != later->constant->entry &&
          string_is(earlier->choice.row->hip, later->choice.row->hip) &&
          coexist(context, earlier, later)) {
        merge(context, earlier, later);
      }
    }
  }
}

// A switch with no label left is over something that HIP lacks altogether, and stays an error.
static void drop_impossible(RuleContext *context, Label *first, const Label *end) {
  size_t possible = 0;
  for (const Label *label = first; label < end; label++) {
    possible += label->choice.available;
  }
  const size_t impossible = (size_t)(end - first) - possible;
  const Label *reported = NULL;
  for (Label *label = first; label < end && possible; label++) {
    if (!label->choice.available) {
      drop(context, label);
      reported = reported ? reported : label;
    }
  }
  if (reported) {
    rule_report(context, reported->constant, "impossible-value", SEVERITY_NOTE,
                rule_format(context, "HIP has no value for %.*s%s, so %s dropped",
                            TEXT_ARGS(token_text(reported->constant)),
                            impossible > 1 ? rule_format(context, " and %zu more of this switch",
                                                         impossible - 1)
                                           : "",
                            impossible > 1 ? "their labels are" : "its label is"),
                "");
  }
}

// A status that HIP never returns can still be compared with, or stand in a table of names.
static void replace_impossible_status(RuleContext *context, const Token *constant) {
  const Text name = token_text(constant);
  const bool is_compared = token_among(constant - 1, "== !=") || token_among(constant + 1, "== !=");
  const bool is_listed =
      constant[-1].symbol == '{' && constant[1].symbol == ',' && constant[2].kind == TOKEN_STRING;
  if (!is_compared && !is_listed) {
    return;
  }
  const bool is_runtime =
      text_starts_with(name, "cudaError") || text_starts_with(name, "CUDA_ERROR_");
  const bool is_status =
      is_runtime ||
      (is_compared && (text_contains(name, "_STATUS_") || text_contains(name, "_ERROR")));
  const MappingChoice choice = is_status ? operand_choice(context, constant) : (MappingChoice){0};
  if (choice.row && !choice.available && *choice.row->library->link) {
    const char *const stand_in = is_runtime ? "hipErrorTbd" : "-1";
    rule_withdraw(context, constant, NULL);
    rule_replace(context, constant, constant, stand_in);
    rule_report(
        context, constant, "impossible-value", is_compared ? SEVERITY_WARNING : SEVERITY_NOTE,
        rule_format(context, "HIP has no status for %.*s, so it becomes %s, which no call returns",
                    TEXT_ARGS(name), stand_in),
        "");
  }
}

static int by_owner_then_place(const void *left, const void *right) {
  const Label *const a = left;
  const Label *const b = right;
  return a->owner != b->owner ? three_way((uintptr_t)a->owner, (uintptr_t)b->owner)
                              : three_way(a->constant, b->constant);
}

static void settle_labels(RuleContext *context) {
  Labels labels = {0};
  array_each (const Token *const, token, &context->source->mapped) {
    Label label;
    if ((*token)->entry->rows[0].kind != KIND_CONSTANT) {
      continue;
    }
    if (read_label(context, *token, &label)) {
      array_push(context->scratch, &labels, label);
    } else {
      replace_impossible_status(context, *token);
    }
  }
  array_sort(&labels, by_owner_then_place);
  for (size_t first = 0, end = 0; first < labels.count; first = end) {
    while (end < labels.count && end - first < SYNTAX_REACH &&
           labels.items[end].owner == labels.items[first].owner) {
      end++;
    }
    merge_duplicates(context, &labels.items[first], &labels.items[end]);
    drop_impossible(context, &labels.items[first], &labels.items[end]);
  }
}

const Rule LABELS_RULE = {.name = "labels", .phase = PHASE_REWRITE, .file = settle_labels};
