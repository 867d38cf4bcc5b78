__device__ void swap(signed char *a, signed char &b) { *a = b; }
__device__ int f(char4 *v, const char2 *w) {
  const signed char *first = &w->x;
  swap(&v->x, v->y);
  return *first;
}

// These stay.
struct Own {
  signed char x;
};
__device__ int g(char4 *v, Own *own) {
  const signed char &copy = v->x;
  const void *bytes = &v->y;
  swap(&own->x, own->x);
  return copy + v->z + (bytes != 0);
}
