name: glassnet
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - gtest=1.18
  - clang-tools=21
  - cmake
  - ninja
  - nodejs=24
