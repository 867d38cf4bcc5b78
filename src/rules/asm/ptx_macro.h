// Inline PTX in a macro whose parameters give a part of an instruction or of a constraint. It is
// translated once for each set of arguments that the file gives the macro, and the compiler
// chooses.
#ifndef CU2HIP_RULES_ASM_PTX_MACRO_H
#define CU2HIP_RULES_ASM_PTX_MACRO_H

#include "rules/rule.h"

// Replaces the asm statement that starts here, or reports an instruction that one of its forms has.
// False, with nothing done, where it is no such statement or its forms cannot all be seen.
bool ptx_macro_translate(RuleContext *context, const Token *keyword);

#endif
