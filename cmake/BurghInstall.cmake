# Joins the folders added so far, which are the runtime's, into the one library that is installed.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

get_property(burgh_objects GLOBAL PROPERTY BURGH_FOLDERS)
list(TRANSFORM burgh_objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_library(burgh_library ${burgh_objects})
set_target_properties(burgh_library PROPERTIES OUTPUT_NAME burgh EXPORT_NAME burgh LINKER_LANGUAGE CXX
                                               VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(burgh_library PRIVATE Threads::Threads utf8proc::utf8proc Snowball::stemmer)
target_include_directories(burgh_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(burgh_library INTERFACE cxx_std_20)

set(burgh_config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Burgh)
write_basic_package_version_file(BurghConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS burgh_library EXPORT BurghExports COMPONENT runtime)
install(DIRECTORY include/burgh TYPE INCLUDE COMPONENT runtime)
install(EXPORT BurghExports NAMESPACE Burgh:: DESTINATION ${burgh_config_folder} COMPONENT runtime)
install(FILES cmake/BurghConfig.cmake cmake/BurghFind.cmake ${PROJECT_BINARY_DIR}/BurghConfigVersion.cmake
        DESTINATION ${burgh_config_folder} COMPONENT runtime)
