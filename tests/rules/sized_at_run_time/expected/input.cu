typedef float Real;
struct Point { int x, y; };
const int SIDES = 2, CORNERS = SIDES * 2;
#define COUNTS(name, n) int name[n]; __builtin_memset(name, 0, sizeof name);
template <class T> T last(int n) { T all[n]; __builtin_memset(all, 0, sizeof all); return all[n - 1]; }

int cleared(int n, Point size) {
  int counts[n + 1]; __builtin_memset(counts, 0, sizeof counts);
  Real *rows[2][size.x]; __builtin_memset(rows, 0, sizeof rows);
  Point points[n]; __builtin_memset(points, 0, sizeof points);
  unsigned flags[n]; __builtin_memset(flags, 0, sizeof flags);
  double one[n], two[n]; __builtin_memset(one, 0, sizeof one); __builtin_memset(two, 0, sizeof two);
  COUNTS(made, n)
#ifdef EXTRA
  char extra[n]; __builtin_memset(extra, 0, sizeof extra);
#endif
  return counts[0] + last<int>(n) + last<Real>(n);
}

// Clearing these afterwards would not give the same.
int reported(int n) {
  int first[n] = {1};
  int early[n] = {0}, copy = early[0];
  return first[0] + copy;
}

// These stay.
struct Material { float opacity = 1.0f; };
int constant(int n) {
  const int four = 4;
  int fixed[four] = {0}, bare[n];
  Material layers[CORNERS] = {};
  return fixed[0] + layers[0].opacity;
}
