burgh_folder(burgh_desk PUBLIC burgh_http
             PRIVATE burgh_editor burgh_graph burgh_lang burgh_story burgh_town burgh_yaml)
