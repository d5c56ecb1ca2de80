if(BURGH_BUILD_SERVER AND BURGH_BUILD_STUDIO)
  add_test(NAME Studio.Types COMMAND ${BURGH_NODE} node_modules/typescript/bin/tsc
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/studio)
  add_test(NAME Studio.Browser COMMAND ${BURGH_NODE} test/run.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/studio)
  set_tests_properties(Studio.Types Studio.Browser PROPERTIES TIMEOUT 600 ENVIRONMENT BURGH_BUILD=${PROJECT_BINARY_DIR})
  # The longest test starts first, so that others run beside it.
  set_tests_properties(Studio.Browser PROPERTIES COST 100)
endif()
