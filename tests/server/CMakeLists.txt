if(BURGH_BUILD_SERVER)
  burgh_python_tests(Server)
  set_tests_properties(Server.LlamaServer PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endif()
