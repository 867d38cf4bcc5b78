// A progress bar on standard error, for runs that take long enough to need one.
#ifndef CU2HIP_CLI_PROGRESS_H
#define CU2HIP_CLI_PROGRESS_H

#include "project/project.h"

// Has the request show one, if standard error is a terminal and the user has not asked for quiet.
void progress_start(ProjectRequest *request);
// Wipes it. Call this before printing anything.
void progress_stop(void);

#endif
