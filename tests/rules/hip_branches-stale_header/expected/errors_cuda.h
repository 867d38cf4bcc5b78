#include <hip/hip_runtime.h>
#define cuda(call) (void)hip##call
#define cu(call) (void)hip##call
