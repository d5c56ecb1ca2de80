find_package(pugixml REQUIRED)
burgh_folder(burgh_testing PUBLIC burgh_talk_files PRIVATE burgh burgh_yaml pugixml::pugixml)
