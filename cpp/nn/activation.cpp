#include "nn/activation.h"

#include <array>

#include "kernels/functions.h"

namespace glassnet {
namespace {

template <Vector V>
struct Response {
  V value;  // f(z)
  V slope;  // f′(z)
};

struct Relu {
  static constexpr const char* name = "relu";
  static constexpr Profile profile = Profile::rectifier;
  template <Vector V>
  static Response<V> at(V z) {
    return {max(z, V{}), is_positive(z)};
  }
};

struct Tanh {
  static constexpr const char* name = "tanh";
  static constexpr Profile profile = Profile::saturating;
  template <Vector V>
  static Response<V> at(V z) {
    const V value = tanh(z);
    return {value, constant<V, 1.0> - value * value};
  }
};

struct Sigmoid {
  static constexpr const char* name = "sigmoid";
  static constexpr Profile profile = Profile::saturating;
  template <Vector V>
  static Response<V> at(V z) {
    const V value = sigmoid(z);
    return {value, value * (constant<V, 1.0> - value)};
  }
};

struct Linear {
  static constexpr const char* name = "linear";
  static constexpr Profile profile = Profile::straight;
  template <Vector V>
  static Response<V> at(V z) {
    return {z, V{} + 1};
  }
};

struct LeakyRelu {
  static constexpr const char* name = "leaky";
  static constexpr Profile profile = Profile::curved;
  template <Vector V>
  static Response<V> at(V z) {
    const V slope = max(is_positive(z), constant<V, 0.01>);
    return {slope * z, slope};
  }
};

// The tanh form, which NumPy can write without SciPy: PyTorch's GELU(approximate="tanh").
struct Gelu {
  static constexpr const char* name = "gelu";
  static constexpr Profile profile = Profile::curved;
  template <Vector V>
  static Response<V> at(V z) {
    const V linear = constant<V, 0.7978845608028654> * z;  // √(2/π)
    const V cubic = constant<V, 0.044715> * z * z * linear;
    const V gate = constant<V, 0.5> + constant<V, 0.5> * tanh(linear + cubic);
    return {z * gate, gate + 2 * gate * (1 - gate) * (linear + 3 * cubic)};
  }
};

struct Sine {
  static constexpr const char* name = "sine";
  static constexpr Profile profile = Profile::curved;
  template <Vector V>
  static Response<V> at(V z) {
    return {sin(z), cos(z)};
  }
};

// z · tanh(ln(1 + eᶻ)) (Misra, 2019). With n = eᶻ · (eᶻ + 2), that tanh is n / (n + 2).
struct Mish {
  static constexpr const char* name = "mish";
  static constexpr Profile profile = Profile::curved;
  template <Vector V>
  static Response<V> at(V z) {
    const V two = constant<V, 2.0>;
    const V power = bounded_exp(min(z, constant<V, 20.0>));  // from there on, the gate is 1
    const V n = power * (power + two);
    const V share = two / (n + two);
    const V gate = n / (n + two);
    return {z * gate, gate + z * (power * share) * ((power + constant<V, 1.0>)*share)};
  }
};

// The first perceptrons' all or nothing. It is flat wherever it has a slope at all.
struct Heaviside {
  static constexpr const char* name = "step";
  static constexpr Profile profile = Profile::flat;
  template <Vector V>
  static Response<V> at(V z) {
    return {is_positive(z), V{}};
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
    const auto response = Definition::at(load(pre_activation + i));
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

using Activations = Catalogue<Relu, Tanh, Sigmoid, Linear, LeakyRelu, Gelu, Sine, Mish, Heaviside>;

}  // namespace

std::span<const char* const> names(Activation) { return Activations::names; }

Profile profile_of(Activation activation) {
  return Activations::profiles[static_cast<int>(activation)];
}

template <class T>
void activate(Activation f, const Signal<T>& z, Signal<T>& a, Signal<T>* slope) {
  Activations::kernels<T>[static_cast<int>(f)](z.block().data, z.block().size(), a.block().data,
                                               slope ? slope->block().data : nullptr);
}

template void activate(Activation, const Signal<float>&, Signal<float>&, Signal<float>*);
template void activate(Activation, const Signal<double>&, Signal<double>&, Signal<double>*);

}  // namespace glassnet
