typedef const float *Row;
struct Grid { int *cells; int rows; __device__ int *at(int); };
#define IS_SET(p) (p > 0)
#define IS_POSITIVE(x) (x > 0)
#define CHECK(test) if (!(test)) return 0
#define NONE 0
template <class T> __device__ bool has(T *p) { return p > 0; }
template <class T> __device__ bool agree(T p) { return p > 0; }
template <class T> __device__ bool differ(T p) { return p > 0; }

__device__ int pointers(int *p, Row row, Grid grid) {
  CHECK(p > 0);
  if (row <= 0 || 0 < grid.cells || grid.at(1) > 0) return 1;
  if (p > (0) || p > 0L || p > NONE || p > NULL) return 2;
#ifdef EXTRA
  if (row > 0) return 3;
#endif
  return IS_SET(p) + IS_SET(row) + has(p) + agree(p) + agree(row);
}

__device__ int never(int *p) { return p < 0; }
__device__ int both(int *p, int n) { return IS_POSITIVE(p) + IS_POSITIVE(n) + differ(p) + differ(n); }

// These stay.
__device__ int numbers(int w, int h, int *p, int *end, Grid grid) {
  const int cells = w * h;
  return (h > 0) + (*p > 0) + (p[1] <= 0) + (end - p > 0) + (p < end) + (grid.rows > 0) + cells;
}
