# These run the manual's snippets, some of which serve a town or install the libraries.
if(BURGH_BUILD_SERVER AND BURGH_BUILD_STUDIO AND BURGH_INSTALL)
  burgh_python_tests(Docs)
  set_tests_properties(Docs.RealLevels Docs.SlowCommands PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endif()
