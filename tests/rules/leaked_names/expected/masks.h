#pragma once
#undef MASK1 // HIP has a macro of this name.
constexpr unsigned MASK1 = 0x55555555u;
namespace bits {
  const unsigned MASK1 = 1;
#undef MASK2 // HIP has a macro of this name.
  struct Field {
    static unsigned low(unsigned v) { return v & MASK2; }
    static const unsigned MASK2 = 0x33333333u;
  };
}
#define MASKS (MASK1 + bits::MASK1 + bits::Field::MASK2)
