// `check --compile` and `report --compile` ask hipcc about a finished port. Its errors become
// findings at the CUDA lines, and never edits.
#ifndef CU2HIP_VERIFY_SECOND_OPINION_H
#define CU2HIP_VERIFY_SECOND_OPINION_H

#include "report/survey.h"

#define SECOND_OPINION_RULE "hipcc-error"

// Compiles each unit that has CUDA in it to an object, in a temporary folder. The port's request
// must bring headers. With no hipcc the project gets a warning, and with other trouble an error.
Compilation second_opinion(Port *port);

#endif
