burgh_folder(burgh_checks PUBLIC burgh_source burgh_plan)
