// WebAssembly cannot prefetch, but reads that nothing waits for do the same: the processor fetches
// all their cache lines side by side.
#pragma once

namespace glassnet {

template <class T>
void fetch_ahead(const T* values, int count) {
  constexpr int per_line = 64 / sizeof(T);
  for (int i = 0; i < count; i += per_line) (void)static_cast<const volatile T*>(values)[i];
}

}  // namespace glassnet
