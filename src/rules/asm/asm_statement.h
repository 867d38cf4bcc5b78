// Reads a GNU asm statement from tokens: its template, its operands, and where its lines break.
#ifndef CU2HIP_RULES_ASM_ASM_STATEMENT_H
#define CU2HIP_RULES_ASM_ASM_STATEMENT_H

#include "lex/syntax.h"
#include "ptx/ptx.h"

// What lies before, between or after the operands' expressions.
typedef struct {
  Text range;
  ARRAY(Text) line_breaks; // each with the comments before it and the indentation after it
} AsmGap;

typedef struct {
  const Token *keyword;
  PtxAsm ptx;
  ARRAY(AsmGap) gaps;  // one more than there are operands
  const Token *opaque; // the first token that hides a part of the statement, or NULL
} AsmStatement;

// False where no parenthesis follows the keyword.
bool asm_statement_read(Arena *arena, const Source *source, const Token *keyword,
                        AsmStatement *statement);

#endif
