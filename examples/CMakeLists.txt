# Part of Burgh's own build, and also a project of its own that uses an installed Burgh.
if(NOT TARGET burgh::burgh)
  cmake_minimum_required(VERSION 3.25)
  project(Hello LANGUAGES C CXX)
  find_package(burgh REQUIRED)
endif()

add_executable(hello_c hello.c)
target_link_libraries(hello_c PRIVATE burgh::burgh)

add_executable(hello_cpp hello.cpp)
target_link_libraries(hello_cpp PRIVATE burgh::burgh)
target_compile_features(hello_cpp PRIVATE cxx_std_20)
