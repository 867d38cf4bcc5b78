typedef float2 Complex;
Complex operator*(Complex a, Complex b);
float2 operator*(float2 a, float2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
Complex operator+(Complex a, float real);
namespace own { inline float2 operator-(float2 a, float real) { return {a.x - real, a.y}; } }
inline auto operator*=(float2 &a, float2 b) -> float2 & { return a = a * b; }
#define DIVIDE(T) inline T operator/(T a, T b) { return a; }
DIVIDE(float3)
DIVIDE(float4)
#ifdef EXTRA
inline int2 operator*(int2 a, int2 b) { return a; }
#endif

// No mark can make these win.
template <class C> C operator%(C a, C b) { return {a.x % b.y, 0}; }
struct Loose { float re, im; Loose(const float2 &v); };
Loose operator*(Loose a, Loose b) { return a; }

// These stay.
struct Strict { float re, im; explicit Strict(float2 v); Strict operator+(float2 v) const; };
Strict operator*(Strict a, Strict b) { return a; }
template <class T> struct Pair { T x, y; };
template <class T> Pair<T> operator*(Pair<T> a, T k) { return {a.x * k, a.y * k}; }
inline float3 operator+(float3 a, float3 b) { return a; }
