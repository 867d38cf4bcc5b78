// Writes a survey as text, JSON and CSV. docs/check.md describes each.
#ifndef CU2HIP_REPORT_SURVEY_FORMATS_H
#define CU2HIP_REPORT_SURVEY_FORMATS_H

#include "report/survey.h"

typedef enum { ROWS_BY_FILE, ROWS_BY_LIBRARY, ROWS_BY_NAME } SurveyRows;

void survey_add_text(Buffer *out, const Survey *survey);
void survey_add_json(Buffer *out, const Survey *survey);
void survey_add_csv(Buffer *out, const Survey *survey, SurveyRows rows);

#endif
