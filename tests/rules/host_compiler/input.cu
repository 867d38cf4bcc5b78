#include "cell.h"
#include "probe.h"
struct __align__(32) Tile { float4 corner; };
