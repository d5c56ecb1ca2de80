# Builds the add-on against an installed Burgh, into addons/burgh of the build folder. The target `demos` adds two
# projects that use it.
cmake_minimum_required(VERSION 3.25)
project(BurghGodot LANGUAGES CXX)

find_package(burgh REQUIRED)
find_program(GODOT NAMES godot godot4 REQUIRED)
set(addon ${PROJECT_BINARY_DIR}/addons/burgh)

add_custom_command(OUTPUT gdextension_interface.h COMMAND ${GODOT} --headless --dump-gdextension-interface VERBATIM)
add_library(burgh_godot MODULE native/api.cpp native/call.cpp native/extension.cpp native/read.cpp native/variant.cpp
            gdextension_interface.h)
target_compile_features(burgh_godot PRIVATE cxx_std_20)
target_include_directories(burgh_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(burgh_godot PRIVATE burgh::shared)
set_target_properties(burgh_godot PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${addon}/bin> CXX_VISIBILITY_PRESET hidden
                      INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON UNITY_BUILD ON)

# The libraries that the tarball keeps beside Burgh's go with it.
get_target_property(library burgh::shared LOCATION)
cmake_path(GET library PARENT_PATH libraries)
file(GLOB beside ${libraries}/libutf8proc.so.? ${libraries}/libstemmer.so.0d)
add_custom_target(addon ALL COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/addons/burgh ${addon}
                  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_SONAME_FILE:burgh::shared> ${beside} ${addon}/bin
                  DEPENDS burgh_godot VERBATIM)

find_program(BURGH_PROGRAM burgh)
set(BURGH_EXAMPLES ${PROJECT_SOURCE_DIR}/../../examples CACHE PATH "The folder that holds Burgh's example towns")
add_custom_target(demos)
foreach(town farm saltmere)
  set(demo ${PROJECT_BINARY_DIR}/demos/${town})
  add_custom_target(demo_${town}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/demos/common ${PROJECT_SOURCE_DIR}/demos/${town} ${demo}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${addon} ${demo}/addons/burgh
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${BURGH_EXAMPLES}/${town} ${demo}/town
    COMMAND ${CMAKE_COMMAND} -E touch ${demo}/town/.gdignore
    COMMAND ${BURGH_PROGRAM} build ${demo}/town -o ${demo}/town.burgh VERBATIM)
  add_dependencies(demo_${town} addon)
  add_dependencies(demos demo_${town})
endforeach()
