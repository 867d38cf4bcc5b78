// Declares the rows that src/ptx/forms.c searches. Private to src/ptx.
#ifndef CU2HIP_PTX_TABLE_H
#define CU2HIP_PTX_TABLE_H

#include "support/array.h"

typedef struct {
  const char *name;    // the opcode and the modifiers that it must have, in any order: "mad.hi.cc"
  const char *types;   // for each type that it takes, the choices; "/" goes between
  const char *options; // the modifiers that it may have
  // A letter for each argument:
  //   d  destination   p  destination, or d|p   v  vector destination
  //   s  source        q  predicate source      w  vector source        a  address
  //   e  source, with or without a selector such as .b1     l  label     i  ignored
  //   x  vector source, which may have one value
  // Those after "?" may be missing. "m" is where the function takes its modifiers, if not last.
  // "*" takes any arguments, and ignores them.
  const char *shape;
  const char *function; // NULL: the name with "_" for its dots; "": nothing need be done
  const char *implied;  // a modifier that the function gets besides, or NULL
} Form;

// The forms whose functions one compat header holds.
typedef struct {
  const char *header;
  const Form *forms;
  size_t count;
} FormGroup;

extern const FormGroup FORM_GROUPS[];
extern const size_t FORM_GROUP_COUNT;

#endif
