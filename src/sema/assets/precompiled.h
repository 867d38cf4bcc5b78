// What the precompiled header holds: CUDA's two main headers, and the standard headers that most
// programs include. Each costs a unit that includes it nothing, where it would cost up to 300 ms.
#include <cuda.h>
#include <cuda_runtime.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

// The instances that most programs need. Reading one back is faster than making it. The body of an
// `auto` function is not skipped.
#if __cplusplus >= 201402L
template <class Clock> auto cu2hip_time() {
  const auto time = Clock::now() - Clock::now();
  return std::chrono::duration_cast<std::chrono::nanoseconds>(time).count() +
         std::chrono::duration_cast<std::chrono::microseconds>(time).count() +
         std::chrono::duration_cast<std::chrono::milliseconds>(time).count() +
         std::chrono::duration<double>(time).count();
}
template <class Element> auto cu2hip_sequence() {
  std::vector<Element> all(1);
  all.push_back(all[0]);
  return all.end() - all.begin();
}
inline auto cu2hip_instances() {
  return cu2hip_time<std::chrono::steady_clock>() + cu2hip_time<std::chrono::system_clock>() +
         cu2hip_sequence<int>() + cu2hip_sequence<unsigned>() + cu2hip_sequence<float>() +
         cu2hip_sequence<double>() + cu2hip_sequence<std::string>();
}
#endif
