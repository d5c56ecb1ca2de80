# How a folder becomes a target.

add_library(burgh_settings INTERFACE)
target_compile_features(burgh_settings INTERFACE cxx_std_20)
target_include_directories(burgh_settings INTERFACE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
if(MSVC)
  target_compile_options(burgh_settings INTERFACE /fp:precise /utf-8)
else()
  # Fused multiply-add rounds differently from one processor to the next, and answers must keep their bits.
  target_compile_options(burgh_settings INTERFACE -ffp-contract=off -Wall -Wextra -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${BURGH_WARNINGS_AS_ERRORS}>:-Werror>)
  # Clang 22 finds one inside libstdc++ 12's own std::stable_sort.
  target_compile_options(burgh_settings INTERFACE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endif()
if(WIN32)
  # An unoptimised batch of sources has more sections than an ordinary object file can hold.
  target_compile_options(burgh_settings INTERFACE $<$<BOOL:${MSVC}>:/bigobj> $<$<CXX_COMPILER_ID:GNU>:-Wa,-mbig-obj>)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Most of a source's cost is its headers, so sources are compiled a dozen at a time.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
  # A game does not edit them, so only the number of its cores is a reason to keep the batches small.
  cmake_host_system_information(RESULT burgh_cores QUERY NUMBER_OF_LOGICAL_CORES)
  if(NOT PROJECT_IS_TOP_LEVEL AND burgh_cores LESS_EQUAL 4)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
  endif()
endif()

# Whether the targets of a folder are optimised as the build type says.
set(BURGH_OPTIMISE ON)

# Applies BURGH_OPTIMISE and BURGH_PRECOMPILE_HEADERS to a target. A preset may list exceptions in BURGH_ALSO_OPTIMISE.
function(burgh_compile_quickly name)
  set(headers burgh_headers)
  set(options "")
  if(NOT BURGH_OPTIMISE AND NOT name IN_LIST BURGH_ALSO_OPTIMISE)
    set(headers burgh_unoptimised_headers)
    set(options -O0)
  endif()
  if(BURGH_PRECOMPILE_HEADERS)
    # A precompiled header serves only sources with its own options. ccache needs the second to see it.
    list(APPEND options -fPIC $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
    if(NOT TARGET ${headers})
      file(CONFIGURE OUTPUT ${headers}.cpp CONTENT "")
      add_library(${headers} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${headers}.cpp)
      target_link_libraries(${headers} PRIVATE burgh_settings tl::expected)
      target_compile_options(${headers} PRIVATE ${options})
      target_precompile_headers(${headers} PRIVATE <algorithm> <array> <charconv> <chrono> <cmath> <deque> <filesystem>
                                <functional> <map> <memory> <mutex> <optional> <ranges> <set> <span> <string> <thread>
                                <tl/expected.hpp> <unordered_map> <vector>)
    endif()
    target_precompile_headers(${name} REUSE_FROM ${headers})
  endif()
  target_compile_options(${name} PRIVATE ${options})
endfunction()

# Adds every folder directly under `parent` that has a CMakeLists.txt.
function(burgh_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# burgh_folder(NAME [PUBLIC libraries...] [PRIVATE libraries...]): the static library of this folder's sources.
function(burgh_folder name)
  cmake_parse_arguments(ARG "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC burgh_settings ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  burgh_compile_quickly(${name})
  set_property(GLOBAL APPEND PROPERTY BURGH_FOLDERS ${name})
endfunction()

# The settings that test programs and their precompiled header must share.
function(burgh_test_settings name)
  target_link_libraries(${name} PRIVATE burgh_test_support GTest::gmock GTest::gtest_main)
  # Optimising the tests' own code costs more time than it saves. ccache needs the last flag to see the header.
  target_compile_options(${name} PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch -fpch-preprocess>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

# burgh_test(NAME libraries...): one GoogleTest program of this folder's sources.
function(burgh_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  burgh_test_settings(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_precompile_headers(${name} REUSE_FROM burgh_test_headers)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

# burgh_python_tests(PREFIX): a test for each derived class in this folder's *_test.py.
function(burgh_python_tests prefix)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
  foreach(script IN LISTS scripts)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
    get_filename_component(module ${script} NAME_WE)
    file(STRINGS ${script} classes REGEX "^class [A-Za-z]+\\(")
    list(TRANSFORM classes REPLACE "^class ([A-Za-z]+).*" "\\1")
    foreach(class IN LISTS classes)
      add_test(NAME ${prefix}.${class} COMMAND Python3::Interpreter -B -m unittest ${module}.${class}
               WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
      set_tests_properties(${prefix}.${class} PROPERTIES TIMEOUT 300 ENVIRONMENT BURGH_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
  endforeach()
endfunction()
