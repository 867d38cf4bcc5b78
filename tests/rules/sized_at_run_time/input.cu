typedef float Real;
struct Point { int x, y; };
const int SIDES = 2, CORNERS = SIDES * 2;
#define COUNTS(name, n) int name[n] = {0};
template <class T> T last(int n) { T all[n] = {0}; return all[n - 1]; }

int cleared(int n, Point size) {
  int counts[n + 1] = {0};
  Real *rows[2][size.x] = {NULL};
  Point points[n] = {{0, 0}};
  unsigned flags[n] = {0u};
  double one[n] = {0.}, two[n] = {0.};
  COUNTS(made, n)
#ifdef EXTRA
  char extra[n] = {0};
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
