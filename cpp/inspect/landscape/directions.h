// Directions in the space of all a network's parameters. Each has the shape of the parameters,
// and none moves the running statistics of batch normalisation.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "nn/parameters.h"

namespace glassnet {

using Weights = Parameters<float>;  // a place in that space, or a direction through it

// (to − from) · direction
double along(const Weights& direction, const Weights& from, const Weights& to);

// ‖to − from‖²
double squared_distance(const Weights& from, const Weights& to);

// sum += factor · (to − from)
void add_difference(Weights& sum, float factor, const Weights& from, const Weights& to);

// Normal random numbers, scaled so that each unit's weights and bias are as long as they are at
// `place` (Li, Xu, Taylor, Studer and Goldstein, 2018). Other parameters do not move.
Weights random_direction(const Weights& place, std::uint32_t seed);

// The two directions, of length 1, along which the path lies furthest from its end. Each points
// away from the path's start. Where the path has fewer than two, those given stay, at right angles
// to it.
void turn_to_principal(std::array<Weights, 2>& directions, std::span<const Weights* const> path);

}  // namespace glassnet
