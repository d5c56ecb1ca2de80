burgh_folder(burgh_source PUBLIC burgh_core fmt::fmt PRIVATE utf8proc::utf8proc)
