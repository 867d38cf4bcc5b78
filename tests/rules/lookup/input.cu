namespace shapes {
template <int Dim> struct Box { int edge; };
template <int Dim> struct Ball { int radius; };
}
using namespace shapes;
template struct Box<2>;

struct Packed { int limb[4]; };
struct Field { using Stored = Packed; struct Real { int x; }; };
template <class F, class S = class F::Stored> int size() { return sizeof(S); }

template <int N> __device__ int add_up(const int *v) { return v[N - 1]; }
template <int N> struct Shape {
  static const int kSides = N;
  __device__ int widen(int v) const { return v * N; }
};
template <int N> struct Polygon : Shape<N> {
  int side[N];
  __device__ int perimeter() const { return add_up<this->kSides>(side); }
  __device__ int first() const { return widen(side[0]); }
};
__global__ void run(Polygon<4> p, int *out) { *out = p.perimeter() + p.first(); }
int bytes() { return size<Field>(); }

// These stay.
template struct shapes::Ball<2>;
struct Field::Real real;
struct Plain : Shape<3> {
  __device__ int sides() const { return widen(this->kSides); }
};
