#include <hip/hip_runtime.h>
using Fill = hipMemsetParams;
struct Own { void *to; int pitch, value; };
#define FILL(to) hipMemsetParams{to, 4, 1, 0, 7, 16}
template <class T> Fill generic(T *to) { return {to, sizeof(T), 1, 0, 7, 16}; }
void lists(int *to, hipStream_t stream) {
  Fill whole = {to, 4, 2, 64, 7, 16};
  Fill some = {to, {}, {}, 64, hipSuccess, {}};
  Fill several[] = {{to, 4, 2, 64, 7, 16}, FILL(to), generic(to)};
  Fill unbraced[] = {to, 64, 7, 4, 16, 2};
  Fill hidden = {to, 0, 7,
#ifdef WIDE
                 4,
#endif
  };
  // These stay.
  Fill zeroed = {0}, empty = {}, first = {to}, copy = {whole};
  Own own = {to, 64, 7};
}
