burgh_folder(burgh_talk PUBLIC burgh_rules PRIVATE utf8proc::utf8proc)
