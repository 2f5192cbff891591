// A network's layers, joined up, with room for the numbers that one chunk of examples leaves in
// them on its way forwards and backwards. After the first chunk, training allocates nothing.
#pragma once

#include <memory>
#include <vector>

#include "nn/network.h"

namespace glassnet {

enum class InputForm { dense, sparse };

// How many examples go through at once. A large network takes fewer, so that a pause never waits
// long for the chunk in hand.
int chunk_size(const Architecture& architecture);
inline constexpr std::int64_t chunk_work = 1 << 27;  // the most parameters × examples

template <class T>
class Pass : public Graph<T> {
 public:
  // With a `capacity` of 0, it is the chunk size.
  explicit Pass(const Architecture& architecture, InputForm form = InputForm::dense,
                int capacity = 0);
  ~Pass();

  // The caller sets `rows`, up to `capacity`, and fills in the inputs and the targets.
  Signal<T>& inputs() { return this->level(0).x->value; }
  Node<T>& logits() { return this->last(); }
  const Node<T>& logits() const { return this->last(); }

  // What leaves this depth for the next, or for the loss. A depth of −1 gives the inputs.
  const Signal<T>& output_of(int depth) const {
    return this->architecture().is_hidden(depth) ? this->level(depth + 1).x->value : outputs;
  }

  struct Ends {
    const Node<T>* input;
    const Node<T>* output;  // the same node, for a layer that works in place
  };

  std::vector<Layer<T>> layers;
  std::vector<Ends> ends;  // of each layer
  Signal<T> targets;       // what each output should be
  Signal<T> outputs;
  std::vector<T> class_targets;  // a padded row of `targets` for each class
};

// Replaces the pass unless it is of this architecture, and of this capacity if one is given.
void refit(std::unique_ptr<Pass<float>>& pass, const Architecture& architecture, InputForm form,
           int capacity = 0);

}  // namespace glassnet
