#define GRID(n) dim3{n}
dim3 other(int n) { return GRID(n); }
