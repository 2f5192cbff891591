cmake_minimum_required(VERSION 3.25)
file(READ package.json manifest)
string(JSON version GET "${manifest}" version)
project(Glassnet VERSION ${version} LANGUAGES CXX)

option(GLASSNET_THREADS "With Emscripten, build the module that shares its work among threads" OFF)
option(GLASSNET_DEVELOPER "Build the tests, and treat warnings as errors" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Eigen3 5 REQUIRED NO_MODULE)

# These options are this project's own: none reaches a program that uses the library.
# A fused multiply-add rounds once where two operations round twice, which would change the bits.
add_compile_options(-ffp-contract=off -fno-math-errno -Wno-psabi)
if(GLASSNET_DEVELOPER)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Werror)
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions $<$<BOOL:${GLASSNET_THREADS}>:-pthread>)
  # The module is most of a first visit, so only what runs for each example is compiled for speed.
  # Eigen's expressions are small and quick only once they are inlined.
  add_compile_options(-Oz "-DEIGEN_STRONG_INLINE=__attribute__((always_inline))inline")
endif()

# Reading Eigen's headers takes a compiler, and clang-tidy, longer than any file here. So the files of
# each folder are compiled as one, and no two of them may give the same name to different things.
add_library(core STATIC)
add_library(Glassnet::core ALIAS core)
foreach(folder base kernels nn data train inspect)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/${folder}/*.cpp)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS cpp/${folder}/*.h)
  target_sources(core PRIVATE ${sources} PUBLIC FILE_SET HEADERS BASE_DIRS cpp FILES ${headers})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(core PROPERTIES OUTPUT_NAME glassnet POSITION_INDEPENDENT_CODE ON
  UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_features(core PUBLIC cxx_std_23)
target_link_libraries(core PUBLIC Eigen3::Eigen)

if(EMSCRIPTEN)
  set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  file(GLOB hot_sources cpp/kernels/*.cpp cpp/base/random.cpp cpp/nn/activation.cpp
    cpp/nn/backpropagation.cpp cpp/nn/head.cpp cpp/nn/optimizer.cpp cpp/data/image_set.cpp
    cpp/data/digits/distortion.cpp cpp/data/digits/strokes.cpp cpp/train/distorter.cpp
    cpp/train/stepper.cpp)
  set_property(SOURCE ${hot_sources} PROPERTY COMPILE_OPTIONS -O3)
  set_property(SOURCE cpp/data/encoder.cpp cpp/data/loading.cpp cpp/train/evaluation.cpp
    cpp/inspect/field.cpp PROPERTY COMPILE_OPTIONS -O3 -fno-unroll-loops)
  # Eigen vectorises only where it sees SSE, which Emscripten maps to WebAssembly SIMD. Elsewhere its
  # plain loops are smaller.
  set_property(SOURCE cpp/kernels/functions.cpp APPEND PROPERTY COMPILE_OPTIONS -msse4.2)
  # A call to a small layer costs as much as its work.
  set_property(SOURCE cpp/nn/backpropagation.cpp APPEND PROPERTY COMPILE_OPTIONS -mllvm -inline-threshold=2000)

  # conda-forge pairs this Emscripten with a Binaryen that cannot link above -O1.
  add_link_options(-O1 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sEMBIND_AOT -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=1gb -sSTACK_SIZE=8mb -sTEXTDECODER=2
    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore)
  foreach(target module declaring)
    add_executable(${target} cpp/bindings/module.cpp)
    target_link_libraries(${target} PRIVATE core embind)
    set_target_properties(${target} PROPERTIES SUFFIX .mjs CXX_STANDARD 26)
    target_compile_definitions(${target} PRIVATE GLASSNET_DECLARING=$<STREQUAL:${target},declaring>)
    target_compile_options(${target} PRIVATE -Wno-undefined-var-template)  # for fields.h
  endforeach()

  if(NOT GLASSNET_THREADS)
    set(in_all ALL)  # both modules have the same declarations
  endif()
  set(engine ${PROJECT_SOURCE_DIR}/web/src/engine/core)
  file(MAKE_DIRECTORY ${engine})
  target_link_options(declaring PRIVATE --emit-tsd=declaring.d.mts)
  add_custom_command(OUTPUT ${engine}/core.d.mts DEPENDS declaring
    COMMAND node ${PROJECT_SOURCE_DIR}/tools/setup/declare-values.mjs ${engine}/core.d.mts)
  add_custom_target(declarations ${in_all} DEPENDS ${engine}/core.d.mts)

  set_target_properties(module PROPERTIES OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY ${engine}
    EXPORT_COMPILE_COMMANDS OFF)  # clang-tidy need not read the bindings twice
  if(GLASSNET_THREADS)
    # Each thread's worker is started with the module, since none can start while its maker computes.
    set_target_properties(module PROPERTIES OUTPUT_NAME threaded SUFFIX .js)
    set_target_properties(declaring PROPERTIES EXCLUDE_FROM_ALL ON)
    target_link_options(module PRIVATE -pthread -Wno-pthreads-mem-growth -sENVIRONMENT=web,worker,node
      -sPTHREAD_POOL_SIZE=Module.helpers -sDEFAULT_PTHREAD_STACK_SIZE=256kb
      -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,mainScriptUrlOrBlob,wasmMemory)
  endif()
  # Run by itself, Binaryen can still take a tenth off the result. Emscripten leaves the first KB unused.
  # It must not merge a kernel into its only caller: V8 then runs out of registers in the inner loop.
  find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(TARGET module POST_BUILD WORKING_DIRECTORY $<TARGET_FILE_DIR:module>
    COMMAND ${WASM_OPT} -Os --converge --strip-target-features
      --one-caller-inline-max-function-size=60 --low-memory-unused
      $<TARGET_FILE_BASE_NAME:module>.wasm -o $<TARGET_FILE_BASE_NAME:module>.wasm
      $<$<BOOL:${GLASSNET_THREADS}>:--enable-threads> --enable-simd --enable-exception-handling
      --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
      --enable-mutable-globals --enable-reference-types --enable-multivalue)

  add_executable(kernels EXCLUDE_FROM_ALL tools/bench/kernels.cpp)
  target_link_libraries(kernels PRIVATE core embind)
  target_compile_options(kernels PRIVATE -O3 -msse4.2)
  set_target_properties(kernels PROPERTIES SUFFIX .mjs
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/bench/kernels)
  return()
endif()

find_package(Threads REQUIRED)
target_link_libraries(core PUBLIC Threads::Threads)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Glassnet)
install(TARGETS core EXPORT Glassnet FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/glassnet)
install(EXPORT Glassnet NAMESPACE Glassnet:: FILE GlassnetTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(GlassnetConfigVersion.cmake COMPATIBILITY SameMinorVersion)
file(WRITE ${PROJECT_BINARY_DIR}/GlassnetConfig.cmake [[
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 5 NO_MODULE)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/GlassnetTargets.cmake)
]])
install(FILES ${PROJECT_BINARY_DIR}/GlassnetConfig.cmake ${PROJECT_BINARY_DIR}/GlassnetConfigVersion.cmake
  DESTINATION ${package_folder})

if(GLASSNET_DEVELOPER)
  find_package(GTest REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(core_tests ${test_sources})
  set_target_properties(core_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
  target_compile_definitions(core_tests PRIVATE FIXTURES_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
  add_executable(thread_tests EXCLUDE_FROM_ALL tests/cpp/threads_test.cpp)
  set_target_properties(thread_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(thread_tests PRIVATE core GTest::gtest_main)
  enable_testing()
  add_test(NAME core COMMAND core_tests --gtest_brief=1)
endif()
