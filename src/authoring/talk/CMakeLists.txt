burgh_folder(burgh_talk_files PUBLIC burgh_gates burgh_words burgh_talk
             PRIVATE burgh_folders burgh_yaml utf8proc::utf8proc)

file(GLOB archetypes RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/archetypes CONFIGURE_DEPENDS archetypes/*.talk)
burgh_embed(burgh_talk_files archetypes.inc ${CMAKE_CURRENT_SOURCE_DIR}/archetypes ${archetypes})
