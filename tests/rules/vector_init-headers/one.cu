typedef float4 Wide;
typedef float2 Cell;
#include "agreed.h"
#include "split.h"
