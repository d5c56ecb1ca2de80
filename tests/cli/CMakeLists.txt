# These run the built programs, and read what they print with parsers that are not Burgh's. Each class is one test.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  get_filename_component(module ${script} NAME_WE)
  file(STRINGS ${script} classes REGEX "^class ")
  list(TRANSFORM classes REPLACE "^class ([A-Za-z]+).*" "\\1")
  foreach(class IN LISTS classes)
    add_test(NAME Cli.${class} COMMAND Python3::Interpreter -B -m unittest ${module}.${class}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Cli.${class} PROPERTIES TIMEOUT 300 ENVIRONMENT BURGH_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
endforeach()
