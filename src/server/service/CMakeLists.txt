burgh_folder(burgh_service PUBLIC burgh_front burgh_keeper burgh_model burgh_opensim_routes burgh_source
             PRIVATE burgh_desk burgh_openapi burgh_story burgh_street_routes burgh_studio burgh_world_routes burgh_town
                     fmt::fmt)
