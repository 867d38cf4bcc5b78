// Writes the arguments of PTX instructions as C++ expressions. Private to src/ptx.
//
// In what is written, "@" stands for the compat namespace, and OPERAND_MARK, a decimal number and
// another OPERAND_MARK for an operand of the asm statement.
#ifndef CU2HIP_PTX_VALUE_H
#define CU2HIP_PTX_VALUE_H

#include "ptx/syntax.h"

#define OPERAND_MARK '\3'

typedef struct {
  Arena *arena;
  const PtxProgram *program;
  PtxCode *code;
  Buffer out;
  size_t line;         // of the instruction in hand
  bool needs_lambda;   // the operands cannot simply stand in place of their marks
  bool is_conditional; // some instruction may not run, and so leave its destination as it was
} Writer;

// Only the first refusal is kept. NULL advice gives the general one.
void writer_refuse(Writer *writer, const char *what, const char *advice);

// `type` is the PTX type that the instruction reads it as, or empty.
void value_write(Writer *writer, const Value *value, Text type);
// As value_write, for a source that may select a byte or a half: %1.b2
void value_write_part(Writer *writer, const Value *value, Text type);
void value_write_destination(Writer *writer, const Value *value);

// `name` as part of a C++ identifier.
void value_write_identifier(Buffer *out, Text name);
void value_write_register_name(Buffer *out, const PtxRegister *declared);

#endif
