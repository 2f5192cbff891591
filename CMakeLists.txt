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
# Eigen packs its operands on the stack up to this size, so that a training step allocates nothing.
target_compile_definitions(core PUBLIC
  EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS=16 EIGEN_STACK_ALLOCATION_LIMIT=3145728)

if(EMSCRIPTEN)
  # Eigen vectorises only if it also sees SSE, which Emscripten maps to WebAssembly SIMD.
  target_compile_options(core PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)
  # Only the field is drawn often enough for its speed to matter more than the download's size.
  file(GLOB inspect_sources cpp/inspect/*.cpp)
  list(FILTER inspect_sources EXCLUDE REGEX "field.cpp$")
  set_source_files_properties(${inspect_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(module ${binding_sources})
  target_link_libraries(module PRIVATE core embind)
  target_compile_options(module PRIVATE -Os)
  set_target_properties(module PROPERTIES OUTPUT_NAME core SUFFIX .mjs
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/src/engine/core)
  # conda-forge pairs this Emscripten with a Binaryen that cannot link above -O1.
  target_link_options(module PRIVATE -O1 -fwasm-exceptions --emit-tsd=core.d.mts
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEMBIND_AOT -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1gb -sSTACK_SIZE=8mb
    -sEXPORT_EXCEPTION_HANDLING_HELPERS
    -sEXPORTED_RUNTIME_METHODS=getExceptionMessage,decrementExceptionRefcount)
else()
  find_package(GTest REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
  target_compile_definitions(core_tests PRIVATE FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
  enable_testing()
  add_test(NAME core COMMAND core_tests --gtest_brief=1)
endif()
