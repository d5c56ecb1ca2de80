burgh_folder(burgh_state PUBLIC burgh_rules)
