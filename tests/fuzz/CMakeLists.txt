# docs/fuzzing.md describes these. libFuzzer is a plain library, so any compiler can link it.
find_library(BURGH_LIBFUZZER clang_rt.fuzzer-${CMAKE_SYSTEM_PROCESSOR} HINTS /usr/lib/llvm-22/lib/clang/22/lib/linux
             DOC "libFuzzer, with its main")
if(NOT BURGH_LIBFUZZER OR NOT BURGH_BUILD_SERVER)
  message(WARNING "The fuzzers are left out: they need the server, and libFuzzer from libclang-rt-22-dev or BURGH_LIBFUZZER.")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(burgh_fuzz ${sources})
set(BURGH_OPTIMISE OFF)
burgh_compile_quickly(burgh_fuzz)
target_link_libraries(burgh_fuzz PRIVATE burgh_test_towns burgh_service burgh_shifts burgh_bake burgh_lang burgh_levels
                                         burgh_talk_files ${BURGH_LIBFUZZER})
set_target_properties(burgh_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin
                                            UNITY_BUILD_BATCH_SIZE 0)

burgh_python_tests(Fuzz)
