burgh_folder(burgh_talk_files PUBLIC burgh_gates burgh_words burgh_talk PRIVATE burgh_yaml utf8proc::utf8proc)

# Puts archetypes/ into the program. It is done on configuring, so that lint needs no build.
file(GLOB archetypes CONFIGURE_DEPENDS archetypes/*.talk)
set(entries "")
foreach(file IN LISTS archetypes)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  get_filename_component(id ${file} NAME_WE)
  file(READ ${file} content)
  string(APPEND entries "Archetype{\"${id}\", R\"burgh(${content})burgh\"},\n")
endforeach()
file(CONFIGURE OUTPUT archetypes.inc CONTENT "@entries@" @ONLY)
target_include_directories(burgh_talk_files SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
