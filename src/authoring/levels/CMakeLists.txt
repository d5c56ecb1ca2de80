burgh_folder(burgh_levels PUBLIC burgh_source)
