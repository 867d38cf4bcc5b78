#include <cstdlib>
struct Dice { int rand(); };
struct Spot { Spot(int x, int y); };
#define DRAW (rand() % 9)
#define SPOT() make_int2(rand(), rand())
void fill(int2 *p, Dice dice) {
  p[0] = make_int2(rand() % 9, (int)(std::rand() % 9));
  p[1] = make_int2(DRAW, DRAW);
  p[2] = SPOT();
  Spot spot(rand(), rand());
  // These have an order, or only one draw.
  p[3] = make_int2(rand() + rand(), 0);
  p[4] = make_int2(dice.rand(), dice.rand());
  Spot braced{rand(), rand()};
  for (int i = rand(), j = rand(); i < j; i++) p[i] = {rand(), rand()};
}
