// PTX's instructions and special registers as data: how each is spelled, what it takes, and which
// function of the compat headers does its work. Private to src/ptx.
#ifndef CU2HIP_PTX_FORMS_H
#define CU2HIP_PTX_FORMS_H

#include "ptx/syntax.h"

typedef struct {
  const char *name;    // the opcode and the modifiers that it must have, in any order: "mad.hi.cc"
  const char *types;   // for each type that it takes, the choices; "/" goes between
  const char *options; // the modifiers that it may have
  // A letter for each argument:
  //   d  destination   p  destination, or d|p   v  vector destination
  //   s  source        q  predicate source      w  vector source        a  address
  //   e  source, with or without a selector such as .b1     l  label     i  ignored
  // Those after "?" may be missing. "m" is where the function takes its modifiers, if not last.
  // "*" takes any arguments, and ignores them.
  const char *shape;
  const char *function; // NULL: the name with "_" for its dots; "": nothing need be done
  const char *implied;  // a modifier that the function gets besides, or NULL
} Form;

enum { FORM_TYPE_LIMIT = 3 };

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
