find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL 3 REQUIRED)
burgh_folder(burgh_front PUBLIC burgh_http PRIVATE Boost::headers OpenSSL::Crypto fmt::fmt)
