using Fill = cudaMemsetParams;
struct Own { void *to; int pitch, value; };
#define FILL(to) cudaMemsetParams{to, 0, 7, 4, 16, 1}
template <class T> Fill generic(T *to) { return {to, 0, 7, sizeof(T), 16, 1}; }
void lists(int *to, cudaStream_t stream) {
  Fill whole = {to, 64, 7, 4, 16, 2};
  Fill some = {to, 64, cudaSuccess};
  Fill several[] = {{to, 64, 7, 4, 16, 2}, FILL(to), generic(to)};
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
