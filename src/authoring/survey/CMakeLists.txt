burgh_folder(burgh_survey PUBLIC burgh_pack PRIVATE burgh_nav)
