// Replaces inline PTX by portable C++, in place and on the same lines. The operands' expressions
// are not touched, so other rules translate them as usual. Assembly for other processors stays.
#include "rules/asm/asm_statement.h"
#include "rules/asm/ptx_macro.h"
#include "rules/asm/ptx_report.h"
#include "rules/side.h"

#define ASM_KEYWORDS "asm __asm __asm__"

// A block of C++, or a macro's body: registers that are declared in it end with it.
typedef struct {
  const Token *end;
  size_t register_count; // before it
} Block;

typedef struct {
  AsmStatement statement;
  const PtxProgram *program;
} Parsed;

typedef struct {
  RuleContext *context;
  PtxScope scope;
  ARRAY(Block) blocks;
  ARRAY(Parsed) parsed;
} Pass;

static bool is_asm_keyword(const Token *token) {
  return token->kind == TOKEN_NAME && token->length <= 7 && token_among(token, ASM_KEYWORDS);
}

static bool has_constraint(const PtxAsm *ptx, const char *letters) {
  for (size_t i = 0; i < ptx->operand_count; i++) {
    const Text constraint = ptx->operands[i].constraint;
    if (strchr(letters, constraint.data[constraint.length - 1])) {
      return true;
    }
  }
  return false;
}

// With no instruction to go by, the place and the constraints decide. An empty statement with
// operands cannot stay in device code: there "r" is a register that all lanes share.
static bool is_for_nvidia(RuleContext *context, const AsmStatement *statement) {
  const AsmKind kind = ptx_classify(&statement->ptx);
  if (kind != ASM_EMPTY || (statement->ptx.operand_count == 0 && !statement->opaque)) {
    return kind == ASM_PTX;
  }
  const Side side = side_at(context, statement->keyword);
  return side == SIDE_DEVICE ||
         (side != SIDE_HOST && side_is_cuda_file(context) &&
          has_constraint(&statement->ptx, statement->opaque ? "rlhfd" : "lhf"));
}

static void enter_block(Pass *pass, const Token *keyword) {
  PtxScope *scope = &pass->scope;
  while (pass->blocks.count > 0 && pass->blocks.items[pass->blocks.count - 1].end < keyword) {
    const size_t before = pass->blocks.items[--pass->blocks.count].register_count;
    scope->registers.count = before < scope->registers.count ? before : scope->registers.count;
  }
  const Token *const open = syntax_enclosing_brace(keyword);
  const Token *const end = open && open->to_partner ? token_partner(open) : keyword;
  if (pass->blocks.count == 0 || pass->blocks.items[pass->blocks.count - 1].end != end) {
    array_push(pass->context->scratch, &pass->blocks, (Block){end, scope->registers.count});
  }
}

static void parse_statement(Pass *pass, const Token *keyword) {
  RuleContext *context = pass->context;
  Parsed parsed;
  if (rule_is_dead(context, keyword) ||
      !asm_statement_read(context->scratch, context->source, keyword, &parsed.statement)) {
    return;
  }
  const Token *const opaque = parsed.statement.opaque;
  if ((opaque && ptx_macro_translate(context, keyword)) ||
      !is_for_nvidia(context, &parsed.statement)) {
    return;
  }
  if (opaque) {
    rule_report(context, keyword, "inline-ptx", SEVERITY_ERROR,
                token_is_edge(opaque)
                    ? "inline PTX with a directive inside the statement is not translated"
                    : rule_format(context, "inline PTX that depends on '%.*s' is not translated",
                                  TEXT_ARGS(token_text(opaque))),
                "Write out the whole asm statement for each case, and translate again.");
    return;
  }
  enter_block(pass, keyword);
  parsed.program = ptx_parse(context->scratch, &parsed.statement.ptx, &pass->scope);
  array_push(context->scratch, &pass->parsed, parsed);
}

// An edit's "\n" becomes the file's own line end.
static void add_line_break(Buffer *out, Text line_break) {
  while (out->length > 0 && out->data[out->length - 1] == ' ') {
    out->length--;
  }
  for (size_t i = 0; i < line_break.length; i++) {
    const char next = line_break.data[i];
    if (next != '\r' || line_break.data[i + 1] != '\n') {
      buffer_add_char(out, (char)(next == '\r' ? '\n' : next));
    }
  }
}

// The gap's line breaks go where the piece asks for them, and the rest before the next operand.
static void add_piece(Buffer *out, Text piece, const AsmGap *gap) {
  size_t operand_start = piece.length, used = 0;
  if (text_ends_with(piece, "out(")) {
    operand_start--;
    while (operand_start > 0 && !strchr(" (", piece.data[operand_start - 1])) {
      operand_start--;
    }
  }
  for (size_t i = 0; i < operand_start; i++) {
    if (piece.data[i] == PTX_LINE_BREAK) {
      add_line_break(out, gap->line_breaks.items[used++]);
    } else {
      buffer_add_char(out, piece.data[i]);
    }
  }
  for (; used < gap->line_breaks.count; used++) {
    add_line_break(out, gap->line_breaks.items[used]);
  }
  buffer_add(out, text_slice(piece, operand_start, piece.length));
}

// In a macro's argument, the commas between template arguments need parentheses around them.
static bool may_be_macro_argument(const Token *token) {
  const Token *open = token_enclosing(token);
  for (size_t steps = 0; open && open->symbol != '(' && steps < SYNTAX_REACH; steps++) {
    open = token_enclosing(open);
  }
  return open != NULL;
}

static void replace_statement(RuleContext *context, const AsmStatement *statement,
                              const PtxCode *code) {
  const bool wraps = may_be_macro_argument(statement->keyword);
  for (size_t i = 0; i < statement->gaps.count; i++) {
    Buffer out = {.arena = context->scratch};
    if (i == 0) {
      buffer_format(&out, "%s%s", code->declarations, wraps ? "(" : "");
    }
    add_piece(&out, text_of(code->pieces[i]), &statement->gaps.items[i]);
    buffer_add_string(&out, wraps && i + 1 == statement->gaps.count ? ")" : "");
    rule_replace_range(context, statement->gaps.items[i].range, buffer_text(&out).data);
  }
  array_each (const char *const, header, &code->headers) {
    rule_need_header(context, statement->keyword,
                     rule_format(context, COMPAT_FOLDER "/%s", *header));
  }
}

// The first word on the given line of the template.
static Text place_of_line(const AsmStatement *statement, size_t line) {
  if (line == 0) {
    return token_text(statement->keyword);
  }
  const Text line_break = statement->gaps.items[0].line_breaks.items[line - 1];
  const char *const start = line_break.data + line_break.length;
  return (Text){start, strcspn(start, " \t\r\n")};
}

static void write_statement(RuleContext *context, const Parsed *parsed) {
  const AsmStatement *statement = &parsed->statement;
  const PtxCode code = ptx_write(context->scratch, parsed->program);
  if (code.refusal && ptx_macro_translate(context, statement->keyword)) {
    return;
  }
  ptx_report(context, place_of_line(statement, code.refusal ? code.line : 0), &code);
  if (!code.refusal) {
    replace_statement(context, statement, &code);
  }
}

// Statements share registers, so the file's first one has them all done.
static void translate_all(RuleContext *context, const Token *keyword) {
  for (const Token *before = keyword - 1; before->kind != TOKEN_END; before--) {
    if (is_asm_keyword(before)) {
      return;
    }
  }
  Pass pass = {.context = context};
  for (const Token *token = keyword; token->kind != TOKEN_END; token++) {
    if (is_asm_keyword(token)) {
      parse_statement(&pass, token);
    }
  }
  array_each (const Parsed, parsed, &pass.parsed) {
    write_statement(context, parsed);
  }
}

const Rule PTX_RULE = {
    .name = "ptx", .phase = PHASE_MOVE, .words = ASM_KEYWORDS, .word = translate_all};
