// Gets the trees of units: from the cache where it has them, and else from libclang in workers.
#ifndef CU2HIP_SEMA_PARSER_H
#define CU2HIP_SEMA_PARSER_H

#include "sema/unit.h"

typedef struct Parser Parser;

// It lives in the project's arena.
Parser *parser_open(const Project *project);
// The trees last until then.
void parser_close(Parser *parser);

// Gives each unit its tree or its failure. No other thread may be running.
void parser_run(Parser *parser, const Units *units);

#endif
