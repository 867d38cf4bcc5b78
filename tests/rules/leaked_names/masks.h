#pragma once
constexpr unsigned MASK1 = 0x55555555u;
namespace bits {
  const unsigned MASK1 = 1;
  struct Field {
    static unsigned low(unsigned v) { return v & MASK2; }
    static const unsigned MASK2 = 0x33333333u;
  };
}
#define MASKS (MASK1 + bits::MASK1 + bits::Field::MASK2)
