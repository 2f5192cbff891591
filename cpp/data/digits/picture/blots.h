// Connected patches of ink.
#pragma once

#include <vector>

#include "data/digits/digit_image.h"
#include "data/digits/picture/plane.h"

namespace glassnet {

struct Blot {
  std::vector<int> pixels;  // indices into the plane
  Bounds bounds;
  float level = 0;  // every pixel has more ink than this
  int outline = 0;  // how many sides of its pixels face paper or the picture's edge
  int on_edge = 0;  // how many of those face the edge
  double drop = 0;  // how far the ink falls across those sides, in total

  void absorb(const Blot& other);
  // Exact for a long stroke, whose outline is twice its length.
  double pen_width() const { return 2.0 * pixels.size() / outline; }
  double sharpness() const { return drop / outline; }  // the edge of a shadow is soft
  double edge_share() const { return static_cast<double>(on_edge) / outline; }
};

// Pixels that touch at a side or a corner are in the same blot.
std::vector<Blot> find_blots(const Plane& ink, float level);

Blot merged(const std::vector<Blot>& blots);

// How much a blot looks like a stroke of writing: long, strong, sharp and clear of the picture's
// edge.
double salience(const Blot& blot);

// The most salient blot at any level of ink. It has no pixels if the paper is clean.
Blot boldest_stroke(const Plane& ink);

}  // namespace glassnet
