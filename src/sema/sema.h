// All use of libclang. It parses translation units in worker processes, so that a crash or a hang
// costs one unit's facts, and is loaded only when there is something to parse.
#ifndef CU2HIP_SEMA_SEMA_H
#define CU2HIP_SEMA_SEMA_H

#include "project/project.h"
#include "sema/facts.h"

// `questions` has an item for each file of the project. Parses the units that hold the files with
// questions (every unit with --parse=all), and fills in the facts. What goes wrong with a unit
// is a finding in `trouble`, which also has an item for each file. No other thread may be running.
void sema_answer(Project *project, Questions *questions, Changes *trouble);

#endif
