// Launches that go through the queue of cu2hip_compat/device_launch.h.
#ifndef CU2HIP_RULES_SPACES_DEVICE_LAUNCH_H
#define CU2HIP_RULES_SPACES_DEVICE_LAUNCH_H

#include "rules/syntax/launch.h"

// Whether this one does, so that no other rule is to edit its angles.
bool device_launch_rewrites(const RuleContext *context, const Launch *launch);

#endif
