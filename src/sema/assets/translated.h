// Stands for HIP's headers and the compat headers, in code that is already translated in part or as
// a whole. HIP's names stay unknown, so no rule finds a fact about them and edits them again. These
// macros must be known, since they stand in the middle of declarations.
#ifndef CU2HIP_TRANSLATED_H
#define CU2HIP_TRANSLATED_H

#define CU2HIP_PREFER
#define CU2HIP_IF_CALLED inline
#define CU2HIP_HOST __attribute__((host))
#define CU2HIP_DEVICE __attribute__((device))
#define CU2HIP_OWN_OPERATOR(...)
#define CU2HIP_OWN_ASSIGNMENT(...)
#define CU2HIP_OWN_OPERATOR_DECLARED(...)
#define CU2HIP_OWN_ASSIGNMENT_DECLARED(...)

#endif
