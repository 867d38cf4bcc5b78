#include <hip/hip_runtime.h>
#include <absent/shapes.h>
#include <absent/other.h>
float4 same_cause(Shape shape) { float4 v = {shape.corner}; return v; }
