// The classes of the built-in reader. The digits 0 to 9 come first.
#pragma once

namespace glassnet::symbols {

inline constexpr int plus = 10;
inline constexpr int minus = 11;
inline constexpr int times = 12;
inline constexpr int divide = 13;
inline constexpr int equals = 14;
inline constexpr int none = 15;  // a letter, a doodle, or two digits taken for one
inline constexpr int count = 16;

}  // namespace glassnet::symbols
