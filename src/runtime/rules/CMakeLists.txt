burgh_folder(burgh_rules PUBLIC burgh_pack)
