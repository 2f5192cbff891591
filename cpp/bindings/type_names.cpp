// Emscripten spells out the type of a caught exception with the C++ demangler, which is a seventh
// of the module. This takes its place and declines, so that the type arrives in its mangled form.
#include <cxxabi.h>

#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
char* __cxxabiv1::__cxa_demangle(const char*, char*, std::size_t*, int* status) {
  *status = -1;
  return nullptr;
}
