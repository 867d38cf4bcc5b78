#include <cufft.h>
#include <cstdint>
#include <iostream>
#include <vector>
typedef cudaTextureObject_t Texture;
struct Scene { Texture x; cudaSurfaceObject_t pixels; int size; };
#define LOW(t) ((t) & 0xff)
#define HIGH(t) ((t) >> 32)
#define KEEP(x) x

uint64_t numbers(cufftHandle plan, Texture texture, const Scene *scene, unsigned high) {
  if (plan >= 0) cufftDestroy(plan);
  plan = -1;
  uint64_t bits = texture;
  bits += KEEP(scene->x) & 0xffff;
  bits += HIGH(texture) + LOW(texture) + LOW(high);
  texture = bits;
  texture = scene->pixels;
  texture |= high;
#ifdef EXTRA
  cudaTextureObject_t extra = 7;
#endif
  return texture;
}

struct Plan { cufftHandle plan = -1, spare; Plan() : spare(-1) {} };
int stored(Texture texture, cufftHandle plan, uint64_t *slots, int n) {
  Scene scene = {slots[0], 0, 2};
  cufftHandle plans[2] = {-1, plan};
  uint64_t all[] = {texture};
  *slots = texture;
  texture = n ? texture : 7;
  texture = static_cast<Texture>(n);
  switch (plan) { case 0: return (int)plan; }
  return slots[plan] + (uint64_t)texture;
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
  if (texture == 0 || texture != copy || !texture) cudaDestroyTextureObject(*address);
  return v.x * 2 + scene.size * 2;
}
