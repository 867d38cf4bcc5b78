// A status or an enumerator that is compared with, or set to, a number which means something else
// in HIP.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/operand.h"
#include "rules/renumbered.h"

#include <stdlib.h>

typedef struct {
  const char *type;
  const char *calls;        // how the names of the functions that return it start
  unsigned long same_up_to; // the numbers up to this one mean the same in both
} Status;

static const Status STATUSES[] = {
    {"cublasStatus_t cublasStatus", "cublas", 1},
    {"cudnnStatus_t", "cudnn", 1},
    {"cusolverStatus_t", "cusolver", 3},
    {"cudaError_t cudaError CUresult", "cuda", 9},
};

// The other statuses of the runtime and the driver that HIP has under CUDA's number.
static const unsigned short SAME_STATUSES[][2] = {
    {12, 13},   {17, 17},   {21, 21},   {35, 35},   {52, 53},   {98, 98},   {100, 101},
    {200, 219}, {300, 304}, {400, 401}, {500, 500}, {600, 600}, {700, 702}, {704, 705},
    {708, 710}, {712, 713}, {719, 720}, {801, 801}, {900, 908}, {910, 910}, {999, 999},
};

// With no status it is the number of an enumerator, where even 0 may differ.
static bool differs(const Status *status, const Token *number) {
  const unsigned long value = strtoul(number->start, NULL, 0);
  for (size_t i = 0; status && string_is(status->calls, "cuda") && i < countof(SAME_STATUSES);
       i++) {
    if (value >= SAME_STATUSES[i][0] && value <= SAME_STATUSES[i][1]) {
      return false;
    }
  }
  return !status || value > status->same_up_to;
}

static void check_number(RuleContext *context, const Status *status, const Token *number) {
  if (number->kind == TOKEN_NUMBER && differs(status, number)) {
    rule_report(context, number, "enum-number", SEVERITY_WARNING,
                rule_format(context, "HIP numbers these %s differently, so %.*s may mean another",
                            status ? "statuses" : "enumerators", TEXT_ARGS(token_text(number))),
                "use the enumerators by name");
  }
}

static void check_value(RuleContext *context, const Status *status, const Token *first,
                        const Token *last) {
  if (token_among(last + 1, "== != =")) {
    check_number(context, status, last + 2);
  } else if (token_among(first - 1, "== !=")) {
    check_number(context, status, first - 2);
  } else if (token_is(first - 2, "switch") && last[1].symbol == ')' && last[2].symbol == '{') {
    const Token *const body = last + 2;
    for (const Token *token = body; token < body + body->to_partner; token++) {
      if (token_is(token, "case") && token_enclosing(token) == body) {
        check_number(context, status, token + 1);
      }
    }
  }
}

static void check_variable(RuleContext *context, const Status *status, const Token *declared) {
  const Declaration declaration = declaration_at(context->source, declared);
  for (const Token *name = declared; declaration.what == DECLARES_VALUE && name;
       name = namesake_after(context->source, name, declaration.last)) {
    if (syntax_is_member_access(name)) {
      continue;
    }
    // Only a use beside a number is worth the search for its declaration.
    const bool is_near_number = name[2].kind == TOKEN_NUMBER || name[-2].kind == TOKEN_NUMBER ||
                                token_is(name - 2, "switch");
    if (is_near_number && (name == declared ||
                           (!declaration_type_name(name) &&
                            operand_type(context, (TokenRange){name, name + 1}) == declared - 1))) {
      check_value(context, status, name, name);
    }
  }
}

static const Status *status_of(const Token *name, bool is_call) {
  for (size_t i = 0; i < countof(STATUSES); i++) {
    if (is_call ? text_starts_with(token_text(name), STATUSES[i].calls)
                : token_among(name, STATUSES[i].type)) {
      return &STATUSES[i];
    }
  }
  return NULL;
}

static void check_call(RuleContext *context, const Token *name) {
  const Token *const close = token_partner(name + 1);
  if (close[2].kind == TOKEN_NUMBER || name[-2].kind == TOKEN_NUMBER) {
    const Status *const status = status_of(name, true);
    if (status && !text_contains(token_text(name), "Version") &&
        operand_choice(context, name).available) {
      check_value(context, status, name, close);
    }
  }
  if (token_among(name, "cudaDeviceGetAttribute cuDeviceGetAttribute")) {
    const TokenRanges arguments = syntax_split(context->scratch, name + 1, close);
    if (arguments.count == 3 && operand_choice(context, name).available) {
      check_number(context, NULL, arguments.items[1].first);
    }
  }
}

static void check_literals(RuleContext *context) {
  array_each (const Token *const, at, &context->source->mapped) {
    const Token *const name = *at;
    const MappingKind kind = name->entry->rows[0].kind;
    if (kind == KIND_FUNCTION && name[1].symbol == '(' && name[1].to_partner) {
      check_call(context, name);
    } else if (kind == KIND_TYPE) {
      const Status *const status = status_of(name, false);
      if ((!status && !token_among(name, RENUMBERED)) || !operand_choice(context, name).available) {
        continue;
      }
      if (name[1].kind == TOKEN_NAME) {
        check_variable(context, status, name + 1);
      } else if (status && token_symbol_in(name + 1, "()>")) {
        check_number(context, status, name + 2 + (name[1].symbol == '>')); // a cast
      }
    }
  }
}

const Rule LITERALS_RULE = {.file = check_literals};
