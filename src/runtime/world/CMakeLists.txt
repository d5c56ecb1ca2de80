burgh_folder(burgh_world PUBLIC burgh_live burgh_street burgh_talk Threads::Threads PRIVATE utf8proc::utf8proc)

# What the tools link. A game links one of those in cmake/BurghLibraries.cmake.
add_library(burgh INTERFACE)
target_link_libraries(burgh INTERFACE burgh_world)
target_compile_definitions(burgh_world PRIVATE BURGH_VERSION="${PROJECT_VERSION}")
