burgh_folder(burgh_story PUBLIC burgh_http burgh_keeper)
