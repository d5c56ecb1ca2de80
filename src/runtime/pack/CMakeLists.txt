burgh_folder(burgh_pack PUBLIC burgh_core)
