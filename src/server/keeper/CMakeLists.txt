burgh_folder(burgh_keeper PUBLIC burgh burgh_store PRIVATE utf8proc::utf8proc)
