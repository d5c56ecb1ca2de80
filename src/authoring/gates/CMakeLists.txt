burgh_folder(burgh_gates PUBLIC burgh_pack burgh_source)
