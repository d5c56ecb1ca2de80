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
