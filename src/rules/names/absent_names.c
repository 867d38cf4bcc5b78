// Keeps code building that only mentions a type or a constant which ROCm lacks:
//
//   bool wants_cluster(cudaClusterSchedulingPolicy policy);
//
// The name rule has given it an error. Here it takes its declaration from a header absent_*.h in
// place of that, so the errors that remain are at the calls which need the feature.
#include "mapping/table.h"
#include "rules/names/names.h"
#include "rules/operand.h"
#include "support/embedded.h"

typedef enum {
  DECLARED_NOWHERE,
  DECLARED_APART,   // with its whole type, which only functions that are missing too take
  DECLARED_FOREIGN, // as a value of a type that HIP has, and so can reach HIP's functions
} Declared;

static Declared find_declaration(RuleContext *context, const char *header, const char *name) {
  const EmbeddedFile *const file = embedded_find("compat", text_of(header), "");
  const char *const word = rule_format(context, "cu2hip_%s", name);
  for (const char *at = file ? file->content.data : ""; (at = strstr(at, word)); at++) {
    const char *const end = at + strlen(word);
    if (*end == ' ' || *end == ';') {
      return text_starts_with(text_of(end), " ((") ? DECLARED_FOREIGN : DECLARED_APART;
    }
  }
  return DECLARED_NOWHERE;
}

static bool is_compared(const Token *constant) {
  return token_among(constant - 1, "== !=") || token_among(constant + 1, "== !=");
}

// The toolkit function in whose arguments it stands; no row if there is none.
static MappingChoice receiving_function(RuleContext *context, const Token *constant) {
  for (const Token *open = token_enclosing(constant); open && open->symbol == '(';
       open = token_enclosing(open)) {
    const MappingChoice choice =
        open[-1].entry ? operand_choice(context, open - 1) : (MappingChoice){0};
    if (choice.row && choice.row->kind == KIND_FUNCTION) {
      return choice;
    }
  }
  return (MappingChoice){0};
}

// A value that is given to one of HIP's functions asks for the feature. So may one that is stored:
// in a member, which may be of one of HIP's structs, or anywhere if it has one of HIP's types.
static bool asks_for_feature(RuleContext *context, const Token *constant, Declared declared) {
  if (is_compared(constant) || token_is(constant - 1, "return")) {
    return false;
  }
  const MappingChoice function = receiving_function(context, constant);
  if (function.row) {
    return function.available;
  }
  const bool sets_member = token_among(constant - 1, "= |=") && constant[-2].kind == TOKEN_NAME &&
                           syntax_is_member_access(constant - 2);
  return declared == DECLARED_FOREIGN || sets_member;
}

static void declare(RuleContext *context, const Token *token) {
  const MappingRow *const row = operand_choice(context, token).row;
  if (!row || row->fidelity != FIDELITY_NONE || row->layer > LAYER_ADAPTERS) {
    return;
  }
  const char *const header = rule_format(context, "absent_%s.h", row->library->name);
  const Declared declared = find_declaration(context, header, row->name);
  const bool is_constant = row->kind == KIND_CONSTANT;
  if (declared == DECLARED_NOWHERE || (is_constant && asks_for_feature(context, token, declared))) {
    return;
  }
  if (!rule_withdraw(context, token, "unmapped-api")) {
    return;
  }
  rule_replace(context, token, token, rule_format(context, "cu2hip_%s", row->name));
  rule_need_header(context, token, rule_format(context, COMPAT_FOLDER "/%s", header));
  // A value that is made may still go on to a call, which cu2hip does not follow.
  const bool is_made = is_constant && !is_compared(token) && !token_is(token - 1, "case") &&
                       !receiving_function(context, token).row;
  rule_report(
      context, token, "absent-name", is_made ? SEVERITY_WARNING : SEVERITY_NOTE,
      rule_format(context,
                  "%s has no counterpart in ROCm, so cu2hip declares it for this code to build",
                  row->name),
      is_made ? "No HIP function accepts this value: make sure that none is given it." : "");
}

static void declare_absent_names(RuleContext *context) {
  array_each (const Token *const, token, &context->source->mapped) {
    const MappingKind kind = (*token)->entry->rows[0].kind;
    if ((kind == KIND_CONSTANT || kind == KIND_TYPE) &&
        !rule_choose(context, (*token)->entry, -1).available) {
      declare(context, *token);
    }
  }
}

// It follows the label rule, which has other ways with statuses and with most case labels.
const Rule ABSENT_NAMES_RULE = {
    .name = "absent_names", .phase = PHASE_MOVE, .file = declare_absent_names};
