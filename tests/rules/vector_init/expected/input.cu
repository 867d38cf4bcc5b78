#include <hip/hip_runtime.h>
#include <array>
#include <set>
#include <vector>
typedef float4 Colour;
using Shade = Colour;
struct Particle { float3 place; float4 speed; };
struct Pair { float a, b; };
float4 tagged;
void insert(float4 point);

float4 partial(float x, std::vector<float4> &list) {
  float4 zero = {0, 0, 0, 0}, two{x, 1, 0, 0};
  Shade shade = {x, 0, 0, 0};
  int3 trailing = {1, 2, 0,};
  float1 lone = float1{x};
  two = {x, x, x, 0};
  insert({1, 2, 0, 0});
  list.push_back({7, 8, 0, 0});
  list[0] = {9, 0, 0, 0};
  const float4 *const heap = new float4[2]{{1, 0, 0, 0}, {6, 0, 0, 0}};
  const auto pair = [](float y) -> Colour { return {y, y, 0, 0}; };
#ifdef EXTRA
  Colour extra = {3, 0, 0, 0};
#endif
  return {0, 0, 3, 0};
}

struct Body { float3 place; Body(float x) : place{x, 0, 0} {} float2 size = {1, 0}; };

struct Metres { operator float() const; };
float4 converted{Metres(), 0, 0, 0};
float4 varying = {
#ifdef WIDE
    1,
#endif
    2};

// The braces around each vector are left out.
float2 table[2] = {float2{1, 2}, float2{3, 0}};
Particle cleared = {}, flat = {float3{1, 2, 3}, float4{4, 0, 0, 0}};
std::array<float2, 2> boxed = {float2{1, 2}, float2{3, 4}};

// These stay.
struct Tagged : float4 { int tag; };
float kept(float4 whole, Tagged derived, std::set<int> &ids) {
  float4 sliced = {derived}, direct{derived};
  float4 all = {1, 2, 3, 4}, none = {}, copy = {whole}, both[2] = {whole, all};
  Pair pair = {1};
  float row[4] = {1};
  dim3 size = {1, 2};
  ids.insert({7, 9});
  struct float3 { float x, y, z; } own = {1};
  return none.x + copy.x + both[0].x + pair.a + row[0] + size.x + own.x;
}
