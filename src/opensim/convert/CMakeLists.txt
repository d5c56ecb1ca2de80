burgh_folder(burgh_convert PUBLIC burgh_shifts PRIVATE burgh_town)
