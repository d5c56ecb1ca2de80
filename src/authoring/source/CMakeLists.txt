find_package(Iconv REQUIRED)
burgh_folder(burgh_source PUBLIC burgh_core fmt::fmt PRIVATE Iconv::Iconv utf8proc::utf8proc)
