# Part of Burgh's own build, and also a project of its own that uses an installed Burgh.
if(NOT TARGET Burgh::burgh)
  cmake_minimum_required(VERSION 3.25)
  project(Hello LANGUAGES C CXX)
  find_package(Burgh REQUIRED)
endif()

add_executable(hello_c hello.c)
target_link_libraries(hello_c PRIVATE Burgh::burgh)

add_executable(hello_cpp hello.cpp)
target_link_libraries(hello_cpp PRIVATE Burgh::burgh)
