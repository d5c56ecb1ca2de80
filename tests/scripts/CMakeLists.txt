find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(name diagnostics includes packages tidy type_names)
  add_test(NAME Scripts.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()
set_tests_properties(Scripts.tidy PROPERTIES SKIP_REGULAR_EXPRESSION "skipped=")
