// libFuzzer's entry point for src/ptx. The input's first byte gives the number of outputs and the
// statement's flags; the rest is one or more templates, separated by NULs, that share a scope.
#include "ptx/ptx.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { OPERAND_COUNT = 6, STATEMENT_LIMIT = 8 };

static size_t count_line_breaks(Text text) {
  size_t count = 0;
  for (size_t i = 0; i < text.length; i++) {
    count += text.data[i] == PTX_LINE_BREAK;
  }
  return count;
}

// The rule indexes the statement's line breaks by what it is given here.
static void check(const PtxCode *code, const PtxAsm *statement) {
  const size_t line_breaks = count_line_breaks(statement->template_text);
  if (code->refusal ? code->line > line_breaks || !code->advice : code->headers.count == 0) {
    abort();
  }
  for (size_t i = 0; !code->refusal && i <= statement->operand_count; i++) {
    if (count_line_breaks(text_of(code->pieces[i])) > (i == 0 ? line_breaks : 0)) {
      abort();
    }
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) {
    return 0;
  }
  PtxOperand operands[OPERAND_COUNT];
  for (size_t i = 0; i < OPERAND_COUNT; i++) {
    operands[i] =
        (PtxOperand){text_of(i == 1 ? "a" : ""), text_of(i < (data[0] & 3U) ? "=r" : "r")};
  }
  Arena *arena = arena_create();
  PtxScope scope = {0};
  PtxAsm statements[STATEMENT_LIMIT];
  const PtxProgram *programs[STATEMENT_LIMIT];
  size_t count = 0;
  Text rest = {(const char *)data + 1, size - 1};
  for (Text text; count < STATEMENT_LIMIT && text_split(&rest, '\0', &text); count++) {
    statements[count] = (PtxAsm){text,         operands,     (data[0] >> 2 & 7U) % OPERAND_COUNT,
                                 data[0] & 32, data[0] & 64, data[0] & 128};
    (void)ptx_classify(&statements[count]);
    programs[count] = ptx_parse(arena, &statements[count], &scope);
  }
  for (size_t i = 0; i < count; i++) {
    const PtxCode code = ptx_write(arena, programs[i]);
    check(&code, &statements[i]);
  }
  arena_destroy(arena);
  return 0;
}
