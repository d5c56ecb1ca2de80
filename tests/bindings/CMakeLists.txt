add_executable(day_c day.c)
add_executable(day_cpp day.cpp)
foreach(day day_c day_cpp)
  target_link_libraries(${day} PRIVATE burgh_settings burgh::shared)
  target_compile_options(${day} PRIVATE -O0)
  set_target_properties(${day} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin UNITY_BUILD OFF)
endforeach()

burgh_python_tests(Bindings)
set_tests_properties(Bindings.Love Bindings.Dotnet Bindings.Mono Bindings.Godot Bindings.UnpackedGodot
                     Bindings.ExportedGame PROPERTIES TIMEOUT 1200 SKIP_REGULAR_EXPRESSION "skipped=")
