burgh_find(cctz::cctz cctz/time_zone.h cctz)
burgh_folder(burgh_actors PUBLIC burgh_source burgh_pack cctz::cctz
             PRIVATE burgh_town burgh_yaml nlohmann_json::nlohmann_json utf8proc::utf8proc)
