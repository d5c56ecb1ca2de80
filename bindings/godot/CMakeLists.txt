# Builds the add-on against an installed Burgh, into addons/burgh of the build folder. The target `demos` adds two
# projects that use it.
cmake_minimum_required(VERSION 3.25)
project(BurghGodot LANGUAGES CXX)

# Installed, this folder is share/burgh/bindings/godot.
cmake_path(SET prefix NORMALIZE ${PROJECT_SOURCE_DIR}/../../../..)
find_package(burgh REQUIRED HINTS ${prefix})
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

# Burgh's library and the two that it needs go into the add-on, and from there into an exported game.
get_target_property(library burgh::shared LOCATION)
execute_process(COMMAND ldd ${library} OUTPUT_VARIABLE loaded COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "/[^\n]*/lib(utf8proc|stemmer)\\.so[^ ]*" needed "${loaded}")
set(dependencies libburgh.so.0 ${needed})
list(TRANSFORM dependencies REPLACE "^.*/" "")
list(TRANSFORM dependencies REPLACE ".+" "\"bin/\\0\": \"\"")
list(JOIN dependencies ", " dependencies)
configure_file(burgh.gdextension.in ${addon}/burgh.gdextension @ONLY)
add_custom_target(addon ALL COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/addons/burgh ${addon}
                  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_SONAME_FILE:burgh::shared> ${needed} ${addon}/bin
                  DEPENDS burgh_godot VERBATIM)

find_program(BURGH_PROGRAM burgh HINTS ${prefix}/bin)
set(BURGH_EXAMPLES ${PROJECT_SOURCE_DIR}/../../examples CACHE PATH "The folder that holds Burgh's example towns")
set(towns ${PROJECT_BINARY_DIR}/towns)
set(farm_scenery ${CMAKE_COMMAND} -E copy_directory ${towns}/farm/maps demos/farm/maps)
set(saltmere_scenery python3 ${PROJECT_SOURCE_DIR}/demos/town_to_json.py ${towns}/saltmere/town.yaml demos/saltmere/town.json)
add_custom_target(demos)
foreach(town farm saltmere)
  set(demo ${PROJECT_BINARY_DIR}/demos/${town})
  # A headless Godot that finds any extension for the first time crashes as it quits, so it is told beforehand.
  file(CONFIGURE OUTPUT ${demo}/.godot/extension_list.cfg CONTENT "res://addons/burgh/burgh.gdextension\n")
  add_custom_target(demo_${town}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/demos/common ${PROJECT_SOURCE_DIR}/demos/${town} ${demo}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${addon} ${demo}/addons/burgh
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${BURGH_EXAMPLES}/${town} ${towns}/${town}
    COMMAND ${BURGH_PROGRAM} build ${towns}/${town} -o ${demo}/town.burgh
    COMMAND ${${town}_scenery}
    COMMAND ${GODOT} --headless --no-header --path ${demo} --import VERBATIM)
  add_dependencies(demo_${town} addon)
  add_dependencies(demos demo_${town})
endforeach()
