// Threads that share a kernel's work. The work is cut into pieces by its outputs, so each sum is
// added up by one thread, in its usual order, and no result depends on who took which piece.
//
// A step of training takes under 100 µs, and waking a thread takes a good part of that. So between
// jobs the helpers spin for a while, and only then sleep.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

namespace glassnet {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

// While one exists, the kernels that run on the thread which made it use this many threads in all.
class Team {
 public:
  explicit Team(int threads);
  Team(const Team&) = delete;
  ~Team();

  // 1 if this thread has no team, or has told it to rest.
  static int size();
  static void rest(bool rests);
  // Calls work(context, piece) once for each piece, and returns when all are done.
  static void share(int pieces, void (*work)(const void*, int), const void* context);

 private:
  class Crew;
  std::unique_ptr<Crew> crew_;
};

// Threads take whole bands of a matrix's columns: two cache lines of each row.
inline constexpr int band_columns = 32;

// Handing out a job costs about as much as this many multiply-adds.
inline constexpr std::int64_t least_shared_work = 60'000;

// Calls work(first, end) on ranges that together cover 0 to `count`, and that meet at multiples of
// `grain`. `cost` is that of all the work, in multiply-adds. It must not throw.
[[gnu::always_inline]] inline void in_ranges(int count, int grain, std::int64_t cost,
                                             const auto& work) {
  const int threads = has_threads && cost >= least_shared_work ? Team::size() : 1;
  const int grains = (count + grain - 1) / grain;
  if (threads == 1 || grains == 1) return work(0, count);
  // A long job is cut finer, so that a quick thread can take over from a slow one.
  const int pieces = std::min(grains, threads * (cost > 64 * least_shared_work ? 4 : 1));
  const auto piece = [&](int index) {
    work(grains * index / pieces * grain, std::min(grains * (index + 1) / pieces * grain, count));
  };
  const auto call = [](const void* context, int index) {
    (*static_cast<decltype(&piece)>(context))(index);
  };
  Team::share(pieces, call, &piece);
}

}  // namespace glassnet
