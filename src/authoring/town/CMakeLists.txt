burgh_folder(burgh_town PUBLIC burgh_folders burgh_source burgh_pack
             PRIVATE burgh_checks burgh_leisure burgh_yaml burgh_levels burgh_bake burgh_nav burgh_gates burgh_talk_files burgh_words
             burgh_story_checks burgh_lang burgh_voice burgh_talk utf8proc::utf8proc)
