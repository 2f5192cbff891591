#include "nn/activation.h"

#include <array>

#include "nn/kernels/functions.h"

namespace glassnet {
namespace {

template <class T>
struct Response {
  Lanes<T> value;  // f(z)
  Lanes<T> slope;  // f′(z)
};

struct Relu {
  static constexpr const char* name = "relu";
  static constexpr Profile profile = Profile::rectifier;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    return {max(z, 0), is_positive(z)};
  }
};

struct Tanh {
  static constexpr const char* name = "tanh";
  static constexpr Profile profile = Profile::saturating;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    const Lanes<T> value = tanh(z);
    return {value, constant<T, 1.0> - value * value};
  }
};

struct Sigmoid {
  static constexpr const char* name = "sigmoid";
  static constexpr Profile profile = Profile::saturating;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    const Lanes<T> value = sigmoid(z);
    return {value, value * (constant<T, 1.0> - value)};
  }
};

struct Linear {
  static constexpr const char* name = "linear";
  static constexpr Profile profile = Profile::straight;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    return {z, T(1)};
  }
};

struct LeakyRelu {
  static constexpr const char* name = "leaky";
  static constexpr Profile profile = Profile::curved;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    const Lanes<T> slope = max(is_positive(z), constant<T, 0.01>);
    return {slope * z, slope};
  }
};

// The tanh form, which NumPy can write without SciPy: PyTorch's GELU(approximate="tanh").
struct Gelu {
  static constexpr const char* name = "gelu";
  static constexpr Profile profile = Profile::curved;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    const Lanes<T> linear = constant<T, 0.7978845608028654> * z;  // √(2/π)
    const Lanes<T> cubic = constant<T, 0.044715> * z * z * linear;
    const Lanes<T> gate = constant<T, 0.5> + constant<T, 0.5> * tanh(linear + cubic);
    return {z * gate, gate + 2 * gate * (1 - gate) * (linear + 3 * cubic)};
  }
};

struct Sine {
  static constexpr const char* name = "sine";
  static constexpr Profile profile = Profile::curved;
  template <class T>
  static Response<T> at(Lanes<T> z) {
    return {sin(z), cos(z)};
  }
};

template <class Definition, class T>
[[gnu::flatten]] void apply(const T* pre_activation, int count, T* __restrict output,
                            T* __restrict slope) {
  if (slope == nullptr) {
    for (int i = 0; i < count; i += lane_count) {
      store(output + i, Definition::at(load(pre_activation + i)).value);
    }
    return;
  }
  for (int i = 0; i < count; i += lane_count) {
    const Response<T> response = Definition::at(load(pre_activation + i));
    store(output + i, response.value);
    store(slope + i, response.slope);
  }
}

template <class... Definitions>
struct Catalogue {
  static constexpr std::array names{Definitions::name...};
  static constexpr std::array profiles{Definitions::profile...};
  template <class T>
  static constexpr std::array kernels{&apply<Definitions, T>...};
};

using Activations = Catalogue<Relu, Tanh, Sigmoid, Linear, LeakyRelu, Gelu, Sine>;

}  // namespace

std::span<const char* const> names(Activation) { return Activations::names; }

Profile profile_of(Activation activation) {
  return Activations::profiles[static_cast<int>(activation)];
}

template <class T>
void activate(Activation activation, const MatrixView<const T>& pre_activation, T* output,
              T* slope) {
  Activations::kernels<T>[static_cast<int>(activation)](
      pre_activation.data, pre_activation.rows * pre_activation.stride(), output, slope);
}

template void activate(Activation, const MatrixView<const float>&, float*, float*);
template void activate(Activation, const MatrixView<const double>&, double*, double*);

}  // namespace glassnet
