if(BURGH_BUILD_SERVER)
  burgh_python_tests(Server)
endif()
