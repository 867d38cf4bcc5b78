typedef int Count;
dim3 grid(Count n) { return dim3{n, 1, 1}; }
