burgh_folder(burgh_folders PUBLIC burgh_source PRIVATE burgh_yaml)
