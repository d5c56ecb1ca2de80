# Finds the libraries that Burgh links. A game that has its own build of one defines that target first.

# Makes `target` from a library that ships no CMake config.
function(burgh_find target header library)
  if(TARGET ${target})
    return()
  endif()
  find_path(BURGH_${library}_INCLUDE ${header} PATH_SUFFIXES recastnavigation stb REQUIRED)
  find_library(BURGH_${library}_LIBRARY ${library} REQUIRED)
  add_library(${target} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${BURGH_${library}_LIBRARY}
                                             INTERFACE_INCLUDE_DIRECTORIES ${BURGH_${library}_INCLUDE})
endfunction()

find_package(Threads REQUIRED)
if(NOT TARGET tl::expected)
  find_package(tl-expected REQUIRED)
endif()
burgh_find(RecastNavigation::Detour DetourNavMesh.h Detour)
burgh_find(utf8proc::utf8proc utf8proc.h utf8proc)
burgh_find(Snowball::stemmer libstemmer.h stemmer)

if(BURGH_BUILD_TOOLS)
  burgh_find(RecastNavigation::Recast Recast.h Recast)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
