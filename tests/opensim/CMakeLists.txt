if(BURGH_BUILD_SERVER)
  burgh_python_tests(OpenSim)
  set_tests_properties(OpenSim.RealSimulator PROPERTIES TIMEOUT 1800 SKIP_REGULAR_EXPRESSION "skipped=1")
endif()
