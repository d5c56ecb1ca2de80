burgh_folder(burgh_ledger PUBLIC burgh burgh_http burgh_store PRIVATE burgh_source burgh_words utf8proc::utf8proc)
