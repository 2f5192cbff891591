cmake_minimum_required(VERSION 3.25)
project(glassnet LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Eigen3 5 REQUIRED NO_MODULE)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  cpp/base/*.cpp cpp/nn/*.cpp cpp/data/*.cpp cpp/train/*.cpp cpp/inspect/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC cpp)
target_link_libraries(core PUBLIC Eigen3::Eigen)
# A fused multiply-add rounds once where two operations round twice, which would change the bits.
target_compile_options(core PUBLIC -Wall -Wextra -Werror -Wno-psabi -ffp-contract=off -fno-math-errno)

if(EMSCRIPTEN)
  # Eigen vectorises only if it also sees SSE, which Emscripten maps to WebAssembly SIMD.
  target_compile_options(core PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
  # The module is most of a first visit, so only what runs for each example is compiled for speed.
  target_compile_options(core PUBLIC -Oz -fno-rtti)
  target_compile_definitions(core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  file(GLOB_RECURSE hot_sources cpp/nn/kernels/*.cpp cpp/base/random.cpp cpp/nn/activation.cpp
    cpp/nn/backpropagation.cpp cpp/nn/head.cpp cpp/nn/optimizer.cpp cpp/data/encoder.cpp
    cpp/data/image_set.cpp cpp/data/loading.cpp cpp/data/digits/distortion.cpp
    cpp/data/digits/strokes.cpp
    cpp/train/evaluation.cpp cpp/train/stepper.cpp cpp/inspect/field.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(module ${binding_sources})
  target_link_libraries(module PRIVATE core embind)
  set_target_properties(module PROPERTIES OUTPUT_NAME core SUFFIX .mjs
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/src/engine/core)
  # conda-forge pairs this Emscripten with a Binaryen that cannot link above -O1.
  target_link_options(module PRIVATE -O1 -fno-rtti -fwasm-exceptions --emit-tsd=core.d.mts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEMBIND_AOT -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1gb -sSTACK_SIZE=8mb
    -sEXPORT_EXCEPTION_HANDLING_HELPERS
    -sEXPORTED_RUNTIME_METHODS=getExceptionMessage,decrementExceptionRefcount,stackSave,stackRestore)
  # Run by itself, it can still take a tenth off the result. Emscripten leaves the first KB unused.
  # It must not merge a kernel into its only caller: V8 then runs out of registers in the inner loop.
  find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(TARGET module POST_BUILD WORKING_DIRECTORY $<TARGET_FILE_DIR:module>
    COMMAND ${WASM_OPT} -Os --converge --one-caller-inline-max-function-size=60 --low-memory-unused
      core.wasm -o core.wasm --enable-simd --enable-exception-handling
      --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
      --enable-mutable-globals --enable-reference-types --enable-multivalue)
else()
  find_package(GTest REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
  target_compile_definitions(core_tests PRIVATE FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
  enable_testing()
  add_test(NAME core COMMAND core_tests --gtest_brief=1)
endif()
