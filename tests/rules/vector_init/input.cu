#include <array>
#include <set>
#include <vector>
typedef float4 Colour;
using Shade = Colour;
struct Particle { float3 place; float4 speed; };
struct Pair { float a, b; };
struct float4 tagged;
void insert(float4 point);

float4 partial(float x, std::vector<float4> &list) {
  float4 zero = {0}, two{x, 1};
  Shade shade = {x};
  int3 trailing = {1, 2,};
  float1 lone = {x};
  two = {x, x, x};
  insert({1, 2});
  list.push_back({7, 8});
  list[0] = {9};
  const float4 *const heap = new float4[2]{{1}, {6}};
  const auto pair = [](float y) -> Colour { return {y, y}; };
#ifdef EXTRA
  Colour extra = {3};
#endif
  return {.z = 3};
}

struct Body { float3 place; Body(float x) : place{x} {} float2 size = {1}; };

struct Metres { operator float() const; };
float4 converted{Metres()};
float4 varying = {
#ifdef WIDE
    1,
#endif
    2};

// The braces around each vector are left out.
float2 table[2] = {1, 2, 3};
Particle cleared = {0}, flat = {1, 2, 3, 4};
std::array<float2, 2> boxed = {1, 2, 3, 4};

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
