#pragma once

#include <ctime>

namespace glassnet {

// std::chrono would bring the text of every system error into the module.
inline double seconds_now() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

}  // namespace glassnet
