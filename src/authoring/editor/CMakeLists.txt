burgh_folder(burgh_editor PUBLIC burgh_source Threads::Threads PRIVATE burgh_town burgh_talk_files burgh_yaml)
