// Tells from the tokens around a name whether it is being declared where it stands. That is syntax
// alone. Which declaration a use means is a question for the typed tree.
#ifndef CU2HIP_LEX_DECLARATION_H
#define CU2HIP_LEX_DECLARATION_H

#include "lex/source.h"

typedef enum {
  DECLARES_NOTHING,
  DECLARES_MACRO,
  DECLARES_TYPE,
  DECLARES_NAMESPACE,
  DECLARES_VALUE,
  DECLARES_PROTOTYPE,
  DECLARES_FUNCTION, // with its body
} Declares;

typedef enum {
  SCOPE_GLOBAL,
  SCOPE_NAMESPACE,
  SCOPE_RECORD,
  SCOPE_LOCAL, // in a block, or a parameter of a function or a template
  SCOPE_MACRO, // in a macro's body: wherever that is expanded
} Scope;

typedef struct {
  Declares what;
  Scope scope;
} Declaration;

Declaration declaration_at(const Source *source, const Token *name);

// The last name of the type in the declaration of this variable: T of `const T *a, b`. Or NULL.
const Token *declaration_type_name(const Token *name);

#endif
