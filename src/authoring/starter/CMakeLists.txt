burgh_folder(burgh_starter PUBLIC burgh_core)

file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/files CONFIGURE_DEPENDS files/*)
burgh_embed(burgh_starter starter_files.inc ${CMAKE_CURRENT_SOURCE_DIR}/files ${files})
file(GLOB schemas RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/schemas/*.json)
burgh_embed(burgh_starter schema_files.inc ${PROJECT_SOURCE_DIR} ${schemas})
