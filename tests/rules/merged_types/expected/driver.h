#include "cu2hip_compat/distinct.h"
#include <hip/hip_runtime.h>
void check(cu2hip_driver<hipError_t>);
