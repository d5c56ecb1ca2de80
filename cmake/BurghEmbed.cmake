# burgh_embed(TARGET OUTPUT FOLDER NAMES...): gives the target a file to include, which has `{"NAME", "CONTENT"},` for
# each of these files of the folder. It is written on configuring, so that lint needs no build.
function(burgh_embed target output folder)
  set(entries "")
  foreach(name IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} content)
    string(APPEND entries "{\"${name}\", R\"burgh(${content})burgh\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
