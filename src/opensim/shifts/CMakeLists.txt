burgh_folder(burgh_shifts PUBLIC burgh burgh_actors PRIVATE burgh_plan)
