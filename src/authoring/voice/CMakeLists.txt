find_package(Threads REQUIRED)
burgh_folder(burgh_voice PUBLIC burgh_source burgh_pack PRIVATE burgh_lang burgh_street burgh_talk Threads::Threads)
