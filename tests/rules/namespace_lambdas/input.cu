int offer(int);
#define OFFER(name, n) namespace { static bool offered_##name = [] { return offer(n) > 0; }(); }
OFFER(scale, 1)
OFFER(shift, 2)
namespace tools { static int first = [] { return offer(3); }(); }
namespace tools { int second = [] { return offer(4); }(); }

// These stay.
namespace alone { static int a = [] { return offer(5); }(), b = [] { return offer(6); }(); }
namespace alone { int f() { return [] { return offer(7); }(); } }
static int c = [] { return offer(8); }();
static int d = [] { return offer(9); }();
