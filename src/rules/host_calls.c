// nvcc only warns of a __host__ __device__ function that calls host code, and drops its device form
// if no kernel calls it. clang does so only for a function that is inline.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/side.h"

#define MARK "CU2HIP_IF_CALLED"
#define HOST_FUNCTIONS                                                                             \
  "exit fclose fflush fopen fprintf fread fwrite perror puts rand scanf snprintf sprintf srand "   \
  "strcmp strcpy strlen time"
#define HOST_OBJECTS "cerr cin cout ifstream map ofstream ostringstream string stringstream vector"

// An overload for the device may follow. The mark then does no harm.
static bool is_own_host_function(const Source *source, const Token *call) {
  const Token *const first = namesake_first(source, call);
  return first != call && first[1].symbol == '(' && !first->in_directive &&
         side_of_declaration(first) == SIDE_HOST &&
         declaration_at(source, first).what >= DECLARES_PROTOTYPE;
}

static bool needs_host(const Source *source, const Token *name) {
  if (token_is(name, "throw") ||
      (token_is(name - 1, "::") && token_is(name - 2, "std") && token_among(name, HOST_OBJECTS)) ||
      token_among(name, "cout cerr")) {
    return true;
  }
  return name[1].symbol == '(' && !syntax_is_member_access(name) &&
         (token_among(name, HOST_FUNCTIONS) ||
          (!name->entry && is_own_host_function(source, name)));
}

static void mark_function(RuleContext *context, const Token *mark) {
  const Token *open = mark->in_directive ? NULL : syntax_statement_start(mark);
  for (; open && (open < mark || open->symbol != '(' || !syntax_is_parameter_list(open));
       open = token_next(open)) {
    if (open->kind == TOKEN_END || token_symbol_in(open, ";{") || open - mark > SYNTAX_REACH ||
        (open < mark && token_symbol_in(open, "*&")) ||
        token_among(open, "template inline __inline__ __forceinline__ constexpr static " MARK)) {
      return;
    }
  }
  const Token *body = open;
  while (body && body->kind != TOKEN_END && !token_symbol_in(body, ";{") &&
         body - open < SYNTAX_REACH) {
    body += (body->to_partner > 0 ? body->to_partner : 0) + 1;
  }
  const Token *const outer = token_enclosing(mark);
  if (!body || body->symbol != '{' || !body->to_partner || side_of_declaration(open) != SIDE_BOTH ||
      (outer && (outer->symbol != '{' || syntax_brace_kind(outer) >= BRACE_RECORD))) {
    return;
  }
  const Directive *const branch = source_branch_at(context->source, body->start);
  for (const Token *name = body; name < token_partner(body); name++) {
    if (name->kind == TOKEN_NAME && !name->in_directive && needs_host(context->source, name) &&
        source_branch_at(context->source, name->start) == branch) {
      rule_insert_before(context, mark, MARK " ");
      rule_need_header(context, mark, COMPAT_FOLDER "/spaces.h");
      return;
    }
  }
}

const Rule HOST_CALLS_RULE = {.words = "__host__", .word = mark_function};
