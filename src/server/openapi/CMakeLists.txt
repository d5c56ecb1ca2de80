burgh_folder(burgh_openapi PUBLIC burgh_http PRIVATE burgh burgh_yaml)

# Puts the document into the program. It is done on configuring, so that lint needs no build.
set(text "")
foreach(file paths.yaml components.yaml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} content)
  string(APPEND text "${content}")
endforeach()
file(CONFIGURE OUTPUT openapi.inc CONTENT "R\"burgh(@text@)burgh\"\n" @ONLY)
target_include_directories(burgh_openapi SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
