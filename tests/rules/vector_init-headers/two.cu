using Wide = float4;
struct Cell { int x; };
#include "agreed.h"
#include "split.h"
