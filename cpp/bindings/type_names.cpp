// Emscripten names C++ types with the demangler and printf, which make a sixth of the module. These
// take their places: the type of a caught exception then arrives in its mangled form, and a type
// that nobody bound has no name.
#include <cxxabi.h>

#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
char* __cxxabiv1::__cxa_demangle(const char*, char*, std::size_t*, int* status) {
  *status = -1;
  return nullptr;
}

extern "C" int siprintf(char* text, const char*, ...) {
  *text = '\0';
  return 0;
}
