burgh_folder(burgh_plan PUBLIC burgh_rules burgh_nav burgh_state)
