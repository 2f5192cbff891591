// An error is a code with named values, such as "idx-truncated expected=784 actual=20".
// The page turns it into words in the user's language.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <utility>

namespace glassnet {

class Error : public std::runtime_error {
 public:
  using Values = std::initializer_list<std::pair<const char*, std::int64_t>>;

  explicit Error(const char* code, Values values = {}) : runtime_error(describe(code, values)) {}

 private:
  static std::string describe(std::string text, Values values) {
    for (const auto& [name, value] : values) {
      text.append(" ").append(name).append("=").append(std::to_string(value));
    }
    return text;
  }
};

}  // namespace glassnet
