burgh_folder(burgh_generator PUBLIC burgh_core PRIVATE burgh_bake burgh_starter fmt::fmt)

file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/files CONFIGURE_DEPENDS files/*)
burgh_embed(burgh_generator generator_files.inc ${CMAKE_CURRENT_SOURCE_DIR}/files ${files})
