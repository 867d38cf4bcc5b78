// A status or an enumerator that is compared with, or set to, a number which means something else
// in HIP.
#include "rules/api/renumbered.h"
#include "rules/cue.h"
#include "rules/facts.h"

#define RUNTIME_STATUSES "cudaError_t cudaError CUresult cudaError_enum"
#define STATUS_TYPES RUNTIME_STATUSES " cublasStatus_t cublasStatus cudnnStatus_t cusolverStatus_t"

typedef struct {
  const char *types;
  uint32_t same_up_to; // the numbers up to this one mean the same in both
} Status;

static const Status STATUSES[] = {
    {RUNTIME_STATUSES, 9},
    {"cublasStatus_t cublasStatus cudnnStatus_t", 1},
    {"cusolverStatus_t", 3},
};

// The other statuses of the runtime and the driver that HIP has under CUDA's number.
static const unsigned short SAME_STATUSES[][2] = {
    {12, 13},   {17, 17},   {21, 21},   {35, 35},   {52, 53},   {98, 98},   {100, 101},
    {200, 219}, {300, 304}, {400, 401}, {500, 500}, {600, 600}, {700, 702}, {704, 705},
    {708, 710}, {712, 713}, {719, 720}, {801, 801}, {900, 908}, {910, 910}, {999, 999},
};

static const Status *status_of(const Type *type) {
  for (size_t i = 0; type->kind == TYPE_ENUM && i < countof(STATUSES); i++) {
    if (type_is_alias(type, STATUSES[i].types) || type_is_toolkit(type, STATUSES[i].types)) {
      return &STATUSES[i];
    }
  }
  return NULL;
}

static bool status_differs(const Status *status, uint32_t value) {
  for (size_t i = 0; status == STATUSES && i < countof(SAME_STATUSES); i++) {
    if (value >= SAME_STATUSES[i][0] && value <= SAME_STATUSES[i][1]) {
      return false;
    }
  }
  return value > status->same_up_to;
}

// The type that a number is compared with, given to, cast to or a case of.
static const Type *taken_as(const Node *number) {
  const Node *const whole = node_with_parentheses(number);
  const Node *outer = node_parent(whole);
  if (outer && outer->kind == NODE_CASE && whole == outer + 1) {
    while (outer && outer->kind != NODE_SWITCH) {
      outer = node_parent(outer);
    }
    return outer ? node_type(outer + 1) : &UNKNOWN_TYPE;
  }
  // The rule for numbering reports the other casts.
  return outer && outer->kind == NODE_CAST && status_of(node_type(outer)) ? node_type(outer)
                                                                          : node_wanted_type(whole);
}

// Of an enumerator, even 0 may differ.
static bool means_another(RuleContext *context, const Node *number) {
  (void)context;
  const Type *const type = number->has_value ? taken_as(number) : &UNKNOWN_TYPE;
  return renumbered_name(type) ||
         (status_of(type) && status_differs(status_of(type), number->value));
}

static void report_number(RuleContext *context, const Node *number) {
  const Token *const token = node_token(context, number);
  rule_report(context, token, "enum-number", SEVERITY_WARNING,
              rule_format(context, "HIP numbers these %s differently, so %.*s may mean another",
                          status_of(taken_as(number)) ? "statuses" : "enumerators",
                          TEXT_ARGS(token_text(token))),
              "use the enumerators by name");
}

static bool is_number(const Token *token) {
  return token->kind == TOKEN_NUMBER;
}

static bool is_beside_number(const Token *use) {
  return (token_among(use + 1, "== != =") && is_number(use + 2)) ||
         (token_among(use - 1, "== !=") && is_number(use - 2)) ||
         (token_is(use - 2, "switch") && token_is(use + 3, "case") && is_number(use + 4));
}

// 0 is success in every library.
static bool is_beside_failure(const Token *use) {
  return is_beside_number(use) && !token_is(use + 2, "0") && !token_is(use - 2, "0");
}

static Cue cue_number(RuleContext *context, const Token *name) {
  const MappingKind kind = name->entry ? name->entry->rows[0].kind : KIND_MEMBER;
  if (kind == KIND_FUNCTION && name[1].symbol == '(' && name[1].to_partner) {
    const bool takes_number =
        context->file->is_c && token_among(name, "cudaDeviceGetAttribute cuDeviceGetAttribute");
    return takes_number || is_beside_failure(token_partner(name + 1)) || is_beside_failure(name)
               ? CUE_CLEAR
               : CUE_NONE;
  }
  if (kind == KIND_TYPE && token_among(name, STATUS_TYPES)) {
    return is_number(name + 2 + (name[1].symbol == '>'))
               ? CUE_CLEAR
               : cue_by_variable(context, name, is_beside_failure);
  }
  return kind == KIND_TYPE && token_among(name, RENUMBERED)
             ? cue_by_variable(context, name, is_beside_number)
             : CUE_NONE;
}

const Rule LITERALS_RULE = {.name = "literals",
                            .phase = PHASE_REWRITE,
                            .cue = cue_number,
                            .kinds = NODE_BIT(NODE_LITERAL),
                            .match = means_another,
                            .apply = report_number};
