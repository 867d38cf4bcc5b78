#include <cuda.h>
void check(CUresult);
