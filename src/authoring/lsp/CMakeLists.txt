burgh_folder(burgh_lsp PRIVATE burgh_editor burgh_yaml nlohmann_json::nlohmann_json)
