__global__ void kernel() {}
void launch() {
  kernel << <1, 2 >> > ();
  kernel<<<{1, 2}, 8 >> 3>>>();
}
// These are no launches.
template <class T> struct Box;
template <class T> int operator<<(Box<T>, int);
template <class T> struct Box { friend int operator<< <>(Box, int); };
Box<Box<Box<int>>> (nested);
