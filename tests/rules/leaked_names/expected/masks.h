#pragma once
namespace bits {
#undef MASK2 // HIP has a macro of this name.
  struct Field {
    static unsigned low(unsigned v) { return v & MASK2; }
    static const unsigned MASK2 = 0x33333333u;
  };
}
