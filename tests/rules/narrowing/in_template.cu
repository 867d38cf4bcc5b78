template <class T> float first(T x) { float all[] = {x}; return all[0]; }
float use(double x) { return first(x); }
