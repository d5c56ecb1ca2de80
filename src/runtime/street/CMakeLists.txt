burgh_folder(burgh_street PUBLIC burgh_plan burgh_talk)
