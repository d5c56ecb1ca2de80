if(BURGH_BUILD_SERVER)
  burgh_bench(serve)
  add_dependencies(bench_serve burgh_cli)
  target_compile_definitions(bench_serve PRIVATE BURGH_MEASURE="${CMAKE_CURRENT_SOURCE_DIR}/measure.py"
                                                 BURGH_BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()
