// What layers are connected by. Each layer takes the last node as its input, and then either adds a
// node for its output or works in place.
#pragma once

#include <list>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "kernels/signal.h"
#include "nn/architecture.h"
#include "nn/parameters.h"

namespace glassnet {

// A quantity such as x, z or a, for a chunk of examples.
template <class T>
struct Node {
  Node(Chunk<T>& chunk, int units, bool has_gradient)
      : value(chunk, units), gradient(chunk, has_gradient ? units : 0) {}

  Signal<T> value;
  Gradient<T> gradient;            // ∂L/∂value
  std::optional<Signal<T>> slope;  // ∂a/∂z, if the value is an activation's
};

// Whose mean and variance batch normalisation uses.
enum class Statistics {
  running,   // the averages of past batches, as for a prediction
  chunk,     // those of the examples in the pass, which are the whole batch
  gathered,  // those of a larger batch: see nn/whole_batch.h
};

// For training on a batch that fits in the pass. A lone example has no variance of its own.
inline Statistics statistics_of(int rows) {
  return rows > 1 ? Statistics::chunk : Statistics::running;
}

// How the examples go forwards. The default is to predict.
struct Mode {
  bool keeps_slopes = false;  // which `backward` needs
  std::span<Random> dropout;  // a stream for each hidden layer; without them, nothing is dropped
  Statistics statistics = Statistics::running;
};

template <class T>
class Graph : public Chunk<T> {
 public:
  Graph(const Graph&) = delete;  // layers refer to its nodes

  // The nodes of one depth.
  struct Level {
    Node<T>* x = nullptr;     // what comes in
    Node<T>* sums = nullptr;  // what the dense layer makes of it
    Node<T>* z = nullptr;     // what the activation is given
  };

  const Architecture& architecture() const { return architecture_; }
  Level& level(int depth) { return levels_[depth]; }
  const Level& level(int depth) const { return levels_[depth]; }

  Node<T>& last() { return nodes_.back(); }
  const Node<T>& last() const { return nodes_.back(); }
  Node<T>& add(int units) {
    return nodes_.emplace_back(*this, units, !nodes_.empty());  // the data needs no gradient
  }

 protected:
  Graph(const Architecture& architecture, int most_rows)
      : Chunk<T>{most_rows},
        architecture_(architecture),
        levels_(architecture.hidden_layers() + 1) {}

 private:
  Architecture architecture_;
  std::vector<Level> levels_;
  std::list<Node<T>> nodes_;
};

}  // namespace glassnet
