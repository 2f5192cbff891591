// The work that a run hands to other threads: errands, for one with a module of its own, and shares
// of its kernels, for those in this module's memory.
#pragma once

#include "bindings/wire.h"
#include "kernels/team.h"
#include "train/run.h"

namespace glassnet::errands {

inline Record record(const Run& run, const RecordErrand& errand) {
  return run_errand(errand, run.state(), run.data());
}

inline PackedImages distorted(const Run& run, const DistortionErrand& errand) {
  return run_errand(errand, run.data(), run.experiment().distortion);
}

inline PackedImages packed(const ImageSet& images) { return images.packed(); }

inline std::shared_ptr<ImageSet> from_packed(PackedImages images) {
  return std::make_shared<ImageSet>(std::move(images));
}

inline void use_threads(int count) {
  if constexpr (has_threads) {
    static std::optional<Team> team;
    team.emplace(count);
  }
}

inline void bind(const emscripten::class_<Run>& run) {
  using emscripten::function;
  using wire::plain;
  run.function("deferRecords", &Run::defer_records)
      .function("recordErrands", plain<&Run::record_errands>())
      .function("deliverRecord(ticket, record)", plain<&Run::deliver_record>())
      .function("distortionErrands", plain<&Run::distortion_errands>())
      .function("deliverImages(ticket, images)", plain<&Run::deliver_images>());
  function("runRecordErrand(run, errand)", plain<&record>());
  function("runDistortionErrand(run, errand)", plain<&distorted>());
  function("packImages(images)", plain<&packed>());
  function("adoptImages(packed)", plain<&from_packed>(),
           emscripten::nonnull<emscripten::ret_val>());
  function("useThreads(count)", &use_threads);
}

}  // namespace glassnet::errands
