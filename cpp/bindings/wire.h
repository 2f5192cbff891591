// How values cross to JavaScript: a list of numbers as a typed array, any other list as an array,
// and an enumeration as its name. All are copies, so nothing on the other side needs deleting and
// everything can be posted between threads.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <string>
#include <vector>

#include "base/names.h"

namespace glassnet {

template <class T>
concept Named = std::is_same_v<T, std::remove_cvref_t<T>> && requires(T value) { names(value); };

// Each registers a type once, under the name that the generated declarations give it.
template <class T>
void register_list(const char* name) {
  emscripten::register_type<std::vector<T>>(name);
}

template <Named Enum>
void register_names() {
  std::string alternatives;
  for (const char* name : names(Enum{})) {
    alternatives.append(alternatives.empty() ? "'" : " | '").append(name).append("'");
  }
  emscripten::register_type<Enum>(alternatives.c_str());
}

// Binds a 64-bit count as a plain number, which is exact up to 2⁵³.
template <class Owner, std::int64_t Owner::* Member>
struct Count {
  static double get(const Owner& owner) { return static_cast<double>(owner.*Member); }
  static void set(Owner& owner, double value) {
    owner.*Member = static_cast<std::int64_t>(std::clamp(value, -0x1p53, 0x1p53));
  }
};

}  // namespace glassnet

// NOLINTBEGIN(readability-identifier-naming): embind chooses these names
namespace emscripten::internal {

template <class T>
struct BindingType<std::vector<T>> {
  using Wire = BindingType<val>;
  using WireType = Wire::WireType;

  static WireType toWireType(const std::vector<T>& list, rvp::default_tag tag) {
    if constexpr (std::is_arithmetic_v<T>) {
      return Wire::toWireType(val(typed_memory_view(list.size(), list.data())).call<val>("slice"),
                              tag);
    } else {
      return Wire::toWireType(val::array(list.begin(), list.end()), tag);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(Wire::fromWireType(wire));
    } else {
      return vecFromJSArray<T>(Wire::fromWireType(wire));
    }
  }
};

template <glassnet::Named Enum>
struct BindingType<Enum> {
  using Wire = BindingType<val>;
  using WireType = Wire::WireType;

  static WireType toWireType(Enum value, rvp::default_tag tag) {
    return Wire::toWireType(val(glassnet::name_of(value)), tag);
  }
  static Enum fromWireType(WireType wire) {
    return glassnet::named<Enum>(Wire::fromWireType(wire).as<std::string>());
  }
};

}  // namespace emscripten::internal
// NOLINTEND(readability-identifier-naming)
