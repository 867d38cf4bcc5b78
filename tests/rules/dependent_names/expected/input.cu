#include <hip/hip_runtime.h>
template <class T> struct Cast { template <int N> __device__ static T up(T x) { return x * N; } };
struct Plain { template <int N> __device__ static int up(int x) { return x * N; } };
template <class T, int N> __global__ void k(T *x, Cast<T> given, Cast<T> *pointer, int2 v) {
  using Own = Cast<T>;
  x[0] = Cast<T>::template up<N>(x[0]) + Own::template up<2>(x[1]) + given.template up<3>(x[2]);
  x[1] = pointer->template up<N>(x[1]);
#ifdef EXTRA
  x[2] = Cast<T>::template up<5>(x[0]);
#endif
  // These stay.
  x[3] = Plain::up<N>(1) + (v.x < N && v.y > (N + 1));
  x[4] = Cast<T>::template up<N>(x[0]) + Cast<int>::up<N>(1);
}
template __global__ void k<float, 4>(float *, Cast<float>, Cast<float> *, int2);

template <class T> struct Traits {
  template <class U> using Other = U;
  template <class U> static U same(U x) { return x; }
};
template <class T> using Flag = typename Traits<T>::template Other<bool>;
template <class T> struct Holder { typename T::template Other<int> number = T::same(1); };
Flag<int> is_set = Holder<Traits<int>>().number;

// With no instance in the parse.
__device__ int both(bool, bool);
template <class T> struct Grid { int rows; template <int A, int B = 0> __device__ int step(int); };
template <class T, int N> __global__ void idle(Grid<T> *grid, int *x) {
  grid->template step<N>(1);
  x[0] = 2 + grid->template step<N, 3>(x[1]);
  grid->template step<N>(both(grid->rows < N, 3 > (x[1]))); // The inner two compare.
}
