// The limits that the core enforces itself, because only it knows the sizes. The settings table
// enforces the rest.
#pragma once

#include <cstdint>

namespace glassnet::limits {

inline constexpr std::int64_t parameters = 5'000'000;
inline constexpr std::int64_t units = 2048;  // in a layer
inline constexpr std::int64_t rows = 200'000;
inline constexpr std::int64_t images = 250'000;
inline constexpr std::int64_t classes = 64;
inline constexpr std::int64_t picture_pixels = 50'000'000;
inline constexpr std::int64_t marks = 100;  // on the pad or in a picture
inline constexpr std::int64_t megabyte = 1 << 20;
// Data, network and buffers. The rest of a tab's gigabyte is for checkpoints and the page.
inline constexpr std::int64_t run_bytes = 720 * megabyte;
inline constexpr std::int64_t checkpoint_bytes = 40 * megabyte;
inline constexpr std::int64_t trail_bytes = 64 * megabyte;

}  // namespace glassnet::limits
