__device__ float4 f(float x) {
  const float3 partial(x, 2);
  return float4(partial.x);
}

// These stay.
struct Pair {
  float x, y;
};
__device__ float2 g(float2 v) {
  const Pair pair(1);
  const float2 copy(v), whole(pair.x, copy.y);
  return whole;
}
