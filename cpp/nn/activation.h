// What hidden units do to their weighted sums. activation.cpp defines each with its derivative.
#pragma once

#include <span>

#include "kernels/signal.h"

namespace glassnet {

// A position in the list of definitions, such as named<Activation>("tanh").
enum class Activation : int {};
std::span<const char* const> names(Activation);

// How an activation can stop passing gradients back.
enum class Profile {
  straight,    // it cannot, and it cannot bend either
  rectifier,   // exactly zero on one side
  saturating,  // flat at both ends
  flat,        // it never passes any
  curved,      // none of these
};
Profile profile_of(Activation activation);

// a = f(z), and slope = f′(z) unless `slope` is null.
template <class T>
void activate(Activation f, const Signal<T>& z, Signal<T>& a, Signal<T>* slope);

}  // namespace glassnet
