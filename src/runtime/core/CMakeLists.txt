burgh_folder(burgh_core PUBLIC tl::expected)
