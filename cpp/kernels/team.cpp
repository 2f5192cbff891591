#include "kernels/team.h"

#include <atomic>
#include <condition_variable>
#include <ctime>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace glassnet {
namespace {

// Looks at a variable that has not changed, before giving the processor away: some 100 µs.
constexpr int patient_spins = 400'000;

thread_local bool is_resting = false;

enum class Stage { waiting, asleep, offered, working, dismissed };

// A thread's own pieces of the job in hand, on a cache line of their own. It always gets the same
// ones first, so that the weights which it works on stay in its cache.
struct alignas(128) Seat {
  std::atomic<Stage> stage = Stage::waiting;
  std::atomic<int> next = 0;
  int end = 0;
  void (*work)(const void*, int) = nullptr;
  const void* context = nullptr;

  void drain() {
    while (next.load(std::memory_order_relaxed) < end) {
      if (const int piece = next++; piece < end) work(context, piece);
    }
  }
  bool move(Stage from, Stage to) { return stage.compare_exchange_strong(from, to); }
};

}  // namespace

class Team::Crew {
 public:
  static inline thread_local Crew* of_this_thread = nullptr;

  explicit Crew(int threads) : seats_(threads) {
    for (int place = 1; place < threads; ++place) helpers_.emplace_back(&Crew::help, this, place);
    of_this_thread = this;
  }

  ~Crew() {
    of_this_thread = nullptr;
    for (int place = 1; place < size(); ++place) tell(seats_[place], Stage::dismissed);
    for (std::thread& helper : helpers_) helper.join();
  }

  int size() const { return seats_.size(); }

  void share(int pieces, void (*work)(const void*, int), const void* context) {
    has_spare_pieces_ = pieces > size();
    for (int place = 0; Seat& seat : seats_) {
      seat.next.store((pieces * place + size() - 1) / size(), std::memory_order_relaxed);
      seat.end = (pieces * ++place + size() - 1) / size();
      seat.work = work;
      seat.context = context;
    }
    for (int place = 1; place < size(); ++place) tell(seats_[place], Stage::offered);
    drain_from(0);
    for (int place = 1; place < size(); ++place) collect(seats_[place]);
  }

 private:
  void tell(Seat& seat, Stage news) {
    if (seat.stage.exchange(news) != Stage::asleep) return;
    const std::lock_guard lock(bedroom_);
    alarm_.notify_all();
  }

  void drain_from(int place) {
    const int seats = has_spare_pieces_ ? size() : 1;
    for (int offset = 0; offset < seats; ++offset) seats_[(place + offset) % size()].drain();
  }

  // Nobody waits for a helper that has not begun: its offer is taken back.
  void collect(Seat& seat) {
    if (seat.move(Stage::offered, Stage::waiting)) return seat.drain();
    for (int spin = 0; spin < patient_spins; ++spin) {
      if (seat.stage != Stage::working) return;
    }
    // It has lost its core to another program, or has a long piece.
    constexpr timespec nap{.tv_sec = 0, .tv_nsec = 20'000};
    while (seat.stage == Stage::working) nanosleep(&nap, nullptr);
  }

  void help(int place) {
    Seat& seat = seats_[place];
    for (int spins = 0;; ++spins) {
      const Stage stage = seat.stage;
      if (stage == Stage::dismissed) return;
      if (stage == Stage::offered && seat.move(Stage::offered, Stage::working)) {
        drain_from(place);
        seat.stage = Stage::waiting;
        spins = 0;
      } else if (spins > patient_spins) {
        std::unique_lock lock(bedroom_);
        seat.move(Stage::waiting, Stage::asleep);
        alarm_.wait(lock, [&] { return seat.stage != Stage::asleep; });
        spins = 0;
      }
    }
  }

  std::vector<Seat> seats_;  // the first is that of the thread which shares its work
  std::vector<std::thread> helpers_;
  bool has_spare_pieces_ = false;
  std::mutex bedroom_;
  std::condition_variable alarm_;
};

Team::Team(int threads) : crew_(std::make_unique<Crew>(std::max(threads, 1))) {}

Team::~Team() = default;

int Team::size() {
  const Crew* const crew = Crew::of_this_thread;
  return crew != nullptr && !is_resting ? crew->size() : 1;
}

void Team::rest(bool rests) { is_resting = rests; }

void Team::share(int pieces, void (*work)(const void*, int), const void* context) {
  // So that work within the work stays on its thread.
  Crew* const crew = std::exchange(Crew::of_this_thread, nullptr);
  crew->share(pieces, work, context);
  Crew::of_this_thread = crew;
}

}  // namespace glassnet
