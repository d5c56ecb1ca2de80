burgh_find(RecastNavigation::Detour DetourNavMesh.h Detour)
burgh_find(RecastNavigation::DetourCrowd DetourCrowd.h DetourCrowd)

# burgh_bench(NAME libraries...): the program that `./dev bench NAME` runs. A small run of it is a test.
function(burgh_bench name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(bench_${name} ${sources})
  target_link_libraries(bench_${name} PRIVATE burgh_bench_harness ${ARGN})
  burgh_compile_quickly(bench_${name})
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(BURGH_BUILD_TESTS)
    add_test(NAME Bench.${name} COMMAND bench_${name} --small --json)
    set_tests_properties(Bench.${name} PROPERTIES PASS_REGULAR_EXPRESSION "\n\\{\"ratio\": [0-9][^\n]*\\}\n$")
  endif()
endfunction()

burgh_add_folders(.)
