// The classes of the built-in reader. The digits 0 to 9 come first.
#pragma once

namespace glassnet::symbols {

inline constexpr int plus = 10;
inline constexpr int minus = 11;
inline constexpr int times = 12;
inline constexpr int divide = 13;
inline constexpr int equals = 14;
inline constexpr int none = 15;     // a letter or a doodle
inline constexpr int several = 16;  // marks side by side, taken for one
inline constexpr int count = 17;

}  // namespace glassnet::symbols
