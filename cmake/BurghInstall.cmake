# Installs the libraries: the component `runtime` is what a player needs, and `development` what a programmer does.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(UNIX AND NOT APPLE)
  # It looks beside itself first for the libraries that it needs.
  set_property(TARGET burgh_shared APPEND PROPERTY INSTALL_RPATH $ORIGIN)
  set_target_properties(burgh_shared PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
endif()
foreach(kind static shared)
  install(TARGETS burgh_${kind} EXPORT burgh-${kind} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
          RUNTIME COMPONENT runtime LIBRARY COMPONENT runtime NAMELINK_COMPONENT development ARCHIVE COMPONENT development)
  install(EXPORT burgh-${kind} NAMESPACE burgh:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/burgh COMPONENT development)
endforeach()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/burgh RENAME copyright COMPONENT runtime)
install(DIRECTORY include/burgh TYPE INCLUDE COMPONENT development)

# The bindings are installed as source, and find the examples and the licence where they do in a clone.
install(DIRECTORY bindings/csharp bindings/godot bindings/lua DESTINATION ${CMAKE_INSTALL_DATADIR}/burgh/bindings
        COMPONENT development REGEX "/bindings/csharp/(Example/)?(bin|obj|__pycache__)$" EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/burgh COMPONENT development)

write_basic_package_version_file(burgh-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/burgh-config.cmake cmake/BurghFind.cmake ${PROJECT_BINARY_DIR}/burgh-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/burgh COMPONENT development)

# Its paths start from its own folder, so that an installation can be moved.
file(RELATIVE_PATH burgh_pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/burgh.pc.in burgh.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/burgh.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
