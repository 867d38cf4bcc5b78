#include <algorithm>
struct Range { int max(int); int j0; };
int kept(Range range) { return range.max(1) + std::min(1, 2) + range.j0; }
__global__ void root(float *x) { *x = sqrt(*x) + fmaxf(*x, 0.5f); }
