burgh_folder(burgh_lang PUBLIC burgh_source burgh_pack PRIVATE burgh_talk_files burgh_words burgh_talk burgh_yaml
                     utf8proc::utf8proc)

# Puts built_in/ into the program. It is done on configuring, so that lint needs no build.
file(GLOB translations CONFIGURE_DEPENDS built_in/*.po)
set(entries "")
foreach(file IN LISTS translations)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  get_filename_component(language ${file} NAME_WE)
  file(READ ${file} content)
  string(APPEND entries "BuiltInFile{\"${language}\", R\"burgh(${content})burgh\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in.inc CONTENT "@entries@" @ONLY)
target_include_directories(burgh_lang SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
