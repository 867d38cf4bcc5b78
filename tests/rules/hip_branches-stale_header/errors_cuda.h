#include <cuda.h>
#define cuda(call) (void)cuda##call
#define cu(call) (void)cu##call
