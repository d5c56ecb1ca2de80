find_package(GTest REQUIRED)
include(GoogleTest)

# Reading GoogleTest's headers is most of the cost of a test file, so they are compiled once.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_executable(burgh_test_headers ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
burgh_test_settings(burgh_test_headers)
target_precompile_headers(burgh_test_headers PRIVATE <gmock/gmock.h> <gtest/gtest.h> <filesystem> <fstream> <span>)

burgh_add_folders(.)
burgh_add_folders(runtime)
burgh_add_folders(authoring)
