struct Table { int bias = 0; };
struct Cursor {
  int at;
  const Table &table;
  __device__ explicit Cursor(int end) : at(end), table(Table()) {}
  // This stays.
  __device__ Cursor(const Table &t, int start) : at(start + t.bias), table(t) {}
};
