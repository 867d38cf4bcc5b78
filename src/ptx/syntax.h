// These are the parts that a parsed asm template is made of. Private to src/ptx.
#ifndef CU2HIP_PTX_SYNTAX_H
#define CU2HIP_PTX_SYNTAX_H

#include "ptx/ptx.h"

struct PtxRegister {
  Text name;
  const PtxProgram *owner;
  unsigned depth;
  unsigned range;  // of name<range>, which stands for name0, name1, ...; else 0
  unsigned number; // tells apart the owner's registers of one name
  unsigned shared; // not 0: later statements use it, and this tells it from others that they do
  bool is_predicate;
};

typedef enum {
  TERM_OPERAND,   // %0
  TERM_REGISTER,  // declared with .reg
  TERM_NUMBER,    // as it is written
  TERM_PARAMETER, // of the macro around the statement
  TERM_NAME,      // a special register, a label, "_", or nothing that we know
  TERM_OPERATOR,  // of a constant expression
} TermKind;

typedef struct {
  TermKind kind;
  Text text;
  Text selector; // "b1" of %0.b1
  size_t index;  // of the operand, or within the register's range
  const PtxRegister *declared;
} Term;

// One term, or an expression of several.
typedef ARRAY(Term) Value;

typedef enum {
  ARGUMENT_SCALAR,
  ARGUMENT_VECTOR,  // {a, b}
  ARGUMENT_PAIR,    // d|p
  ARGUMENT_ADDRESS, // [a+4]
} ArgumentKind;

typedef struct {
  ArgumentKind kind;
  ARRAY(Value) values;
} Argument;

typedef struct {
  Text opcode; // with its modifiers; for a label, its name
  bool is_label;
  Value guard; // of @p or @!p
  ARRAY(Argument) arguments;
  size_t line;
} Instruction;

struct PtxProgram {
  PtxAsm source;
  ARRAY(Instruction) instructions;
  ARRAY(PtxRegister *) registers;
  size_t line_break_count;
  const char *fault; // why parsing stopped, or NULL
  size_t fault_line;
};

#endif
