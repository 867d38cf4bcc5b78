// Translates inline PTX to portable C++. One asm statement goes in as its template and operand
// list; the text to put around its operands comes out, or the reason why there is none.
//
// A function's statements are all parsed, in order and with one scope, before any is written:
// a later one may use a register that an earlier one declares.
#ifndef CU2HIP_PTX_PTX_H
#define CU2HIP_PTX_PTX_H

#include "support/text.h"

// In a template, where the source goes on to its next line. It may stand inside a word.
#define PTX_LINE_BREAK '\1'
// In a template, before and after the name of a macro parameter that is stringified there.
#define PTX_PARAMETER '\2'

typedef struct {
  Text name;       // of [name], else empty
  Text constraint; // without its quotes
} PtxOperand;

typedef struct {
  Text template_text; // concatenated, with escapes decoded
  const PtxOperand *operands;
  size_t operand_count;
  bool is_volatile;
  bool clobbers_memory;
  bool may_declare; // it starts a statement of a block, so a declaration may go before it
} PtxAsm;

typedef enum {
  ASM_OTHER, // for some other processor
  ASM_EMPTY, // no instruction: a barrier to the optimiser
  ASM_PTX,
} AsmKind;

typedef struct PtxRegister PtxRegister;
typedef struct PtxProgram PtxProgram;

// The registers that earlier statements have left declared. A zeroed one is empty.
typedef struct {
  ARRAY(PtxRegister *) registers;
  unsigned depth;        // of the templates' own braces
  unsigned shared_count; // registers that outlive their statement, so far
} PtxScope;

typedef struct {
  const char *refusal;    // what cannot be translated, as the subject of a sentence; else NULL
  const char *advice;     // goes with a refusal
  bool multiplies_slowly; // it has a matrix product that the matrix cores do not take
  const char *caveat;     // how the translation differs, or NULL
  size_t line;            // of the refusal: the number of line breaks before it
  // operand_count + 1 pieces: before, between and after the operands' expressions, which stay in
  // place. Together they are one expression. PTX_LINE_BREAK stands for the template's next one.
  const char **pieces;
  const char *declarations; // to go before that expression
  StringList headers;       // of src/compat
} PtxCode;

AsmKind ptx_classify(const PtxAsm *statement);

// Always gives a program. If it is faulty, writing it says why.
PtxProgram *ptx_parse(Arena *arena, const PtxAsm *statement, PtxScope *scope);

PtxCode ptx_write(Arena *arena, const PtxProgram *program);

#endif
