// Says what libclang could not analyse, and why. Such code gets no edit that depends on a type.
#ifndef CU2HIP_RULES_UNANALYSED_H
#define CU2HIP_RULES_UNANALYSED_H

#include "rules/rule.h"

typedef struct {
  const Token *token;
  Cue cue;
} CuedToken;

typedef ARRAY(CuedToken) CueList;

// Whether a parse of the file has failed, or has met an error.
bool unanalysed_has_cause(const RuleContext *context);
void unanalysed_report(RuleContext *context, const CueList *cues);

// Of the findings for one cause in the whole project, keeps the first of the most severe.
void unanalysed_keep_one_a_cause(const Project *project);

#endif
