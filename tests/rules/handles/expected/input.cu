#include "cu2hip_compat/texture_objects.h"
#include <hipfft/hipfft.h>
#include <hip/hip_runtime.h>
#include <cstdint>
#include <iostream>
#include <vector>
typedef hipTextureObject_t Texture;
struct Scene { Texture x; hipSurfaceObject_t pixels; int size; };
#define LOW(t) ((t) & 0xff)
#define HIGH(t) ((unsigned long long)(t) >> 32)
#define KEEP(x) x

uint64_t numbers(hipfftHandle plan, Texture texture, const Scene *scene, unsigned high) {
  if ((long long)plan >= 0) hipfftDestroy(plan);
  plan = (hipfftHandle)-1;
  uint64_t bits = (unsigned long long)texture;
  bits += KEEP((unsigned long long)scene->x) & 0xffff;
  bits += HIGH(texture) + LOW(texture) + LOW(high);
  texture = (hipTextureObject_t)bits;
  texture = (hipTextureObject_t)scene->pixels;
  texture |= high;
#ifdef EXTRA
  hipTextureObject_t extra = (hipTextureObject_t)7;
#endif
  return (unsigned long long)texture;
}

struct Plan { hipfftHandle plan = (hipfftHandle)-1, spare; Plan() : spare((hipfftHandle)-1) {} };
int stored(Texture texture, hipfftHandle plan, uint64_t *slots, int n) {
  Scene scene = {(hipTextureObject_t)slots[0], 0, 2};
  hipfftHandle plans[2] = {(hipfftHandle)-1, plan};
  uint64_t all[] = {(unsigned long long)texture};
  *slots = (unsigned long long)texture;
  texture = n ? texture : (hipTextureObject_t)7;
  texture = static_cast<Texture>((hipTextureObject_t)n);
  switch ((long long)plan) { case 0: return (int)(long long)plan; }
  return slots[(long long)plan] + (uint64_t)texture;
}

// These stay.
template <class T> struct Held { T item; };
template <class T> T same(T x) { return x; }
float kept(Texture texture, float2 v, Scene scene, std::vector<Texture> &all, bool first) {
  Texture none = 0, copy = texture, *address = &texture, null = NULL;
  std::cout << texture;
  all.push_back(same(texture));
  copy = all[0];
  auto &slot = all[0];
  auto *slots = all.data();
  slot = texture, slots[1] = texture;
  Held<Texture> held = {texture};
  copy = first ? texture : 0;
  if (texture == 0 || texture != copy || !texture) cu2hipDestroyTextureObject(*address);
  return v.x * 2 + scene.size * 2;
}
