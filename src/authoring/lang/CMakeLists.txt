burgh_folder(burgh_lang PUBLIC burgh_source burgh_pack PRIVATE burgh_talk_files burgh_words burgh_talk burgh_yaml)

file(GLOB translations RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/built_in CONFIGURE_DEPENDS built_in/*.po)
burgh_embed(burgh_lang built_in.inc ${CMAKE_CURRENT_SOURCE_DIR}/built_in ${translations})
