burgh_bench(scale)
if(BURGH_BUILD_TESTS)
  # It has no peer, and so no ratio.
  set_tests_properties(Bench.scale PROPERTIES PASS_REGULAR_EXPRESSION "\"near_ms_1000\": [0-9][^\n]*\\}\n$")
endif()
