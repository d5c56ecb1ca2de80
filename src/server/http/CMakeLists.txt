burgh_folder(burgh_http PUBLIC Threads::Threads PRIVATE fmt::fmt nlohmann_json::nlohmann_json utf8proc::utf8proc)
