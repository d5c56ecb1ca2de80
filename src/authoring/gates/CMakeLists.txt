burgh_folder(burgh_gates PUBLIC burgh_pack burgh_source PRIVATE utf8proc::utf8proc)
