// Writes a survey as one page that needs no other file and no network. Its style and script are in
// assets/.
#ifndef CU2HIP_REPORT_HTML_H
#define CU2HIP_REPORT_HTML_H

#include "report/survey.h"

// What every such page has near its start.
#define HTML_MARK "<title>Porting "

void html_add_report(Buffer *out, const Port *port, const Survey *survey);

#endif
