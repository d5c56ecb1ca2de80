cmake_minimum_required(VERSION 3.25)
project(Burgh VERSION 0.1.0 LANGUAGES C CXX)

option(BURGH_BUILD_TOOLS "Build the authoring library, the level importers and the burgh command" ${PROJECT_IS_TOP_LEVEL})
option(BURGH_BUILD_TESTS "Build the tests (needs BURGH_BUILD_TOOLS)" OFF)
option(BURGH_WARNINGS_AS_ERRORS "Stop the build at a compiler warning" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(BurghTargets)
include(BurghDependencies)

burgh_add_folders(src/runtime)
if(BURGH_BUILD_TOOLS)
  burgh_add_folders(src/authoring)
endif()
if(BURGH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
