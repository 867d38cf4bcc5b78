// Describes PTX's instructions and special registers as data: how each is spelled, what it takes,
// and which function of the compat headers does its work. Private to src/ptx.
#ifndef CU2HIP_PTX_FORMS_H
#define CU2HIP_PTX_FORMS_H

#include "ptx/syntax.h"
#include "ptx/table.h"

enum { FORM_TYPE_LIMIT = 6 };

typedef struct {
  const Form *form;
  const char *header;
  Text types[FORM_TYPE_LIMIT];
  size_t type_count;
  StringList modes; // enumerators of cu2hip_ptx::mode
  Text parameter;   // a macro parameter that stands for more modifiers, or empty
} FormMatch;

typedef struct {
  const char *name;
  const char *value; // a C++ expression; "@" stands for the compat namespace
  const char *header;
  const char *caveat; // or NULL
} SpecialRegister;

bool form_match(Arena *arena, const Instruction *instruction, FormMatch *match);
// What to do about an instruction that matches no form.
const char *form_advice(Text opcode);

// The C++ type of a PTX type, with "@" for the compat namespace, or NULL.
const char *form_type(Text type);
const SpecialRegister *form_special_register(Text name);

#endif
