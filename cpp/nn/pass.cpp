#include "nn/pass.h"

#include <algorithm>
#include <bit>

namespace glassnet {

int chunk_size(const Architecture& architecture) {
  const auto affordable = std::uint64_t{chunk_work} / count_parameters(architecture);
  return std::clamp<std::uint64_t>(std::bit_floor(affordable), 16, 128);
}

template <class T>
Pass<T>::Pass(const Architecture& architecture, InputForm form, int capacity)
    : Graph<T>(architecture, capacity > 0 ? capacity : chunk_size(architecture)),
      targets(*this, architecture.outputs()),
      outputs(*this, architecture.outputs()) {
  Node<T>& input = this->add(architecture.inputs());
  if (form == InputForm::sparse) input.value.set_form(Signal<T>::Form::listed);

  const std::vector<LayerInfo> infos = layers_of(architecture);
  layers.reserve(infos.size());
  for (const LayerInfo& info : infos) {
    Node<T>& before = this->last();
    for_each_layer_type<T>([&]<class Type>() {
      if (info.kind == Type::kind) layers.emplace_back(std::in_place_type<Type>, info, *this);
    });
    ends.push_back({&before, &this->last()});
  }
  this->level(architecture.hidden_layers()).z = &this->last();

  const int units = architecture.outputs();
  class_targets.resize(architecture.head.classes(units) * stride_for(units));
  for (int label = 0; label < architecture.head.classes(units); ++label) {
    for (int unit = 0; unit < units; ++unit) {
      class_targets[label * stride_for(units) + unit] =
          architecture.head.target(label, unit, units);
    }
  }
}

template <class T>
Pass<T>::~Pass() = default;

template class Pass<float>;
template class Pass<double>;
template struct Normalisation<double>;

void refit(std::unique_ptr<Pass<float>>& pass, const Architecture& architecture, InputForm form,
           int capacity) {
  const bool has_room = pass && (capacity == 0 || pass->capacity == capacity);
  if (has_room && pass->architecture() == architecture) return;
  pass.reset();
  pass = std::make_unique<Pass<float>>(architecture, form, capacity);
}

}  // namespace glassnet
