find_package(CURL 7.87 REQUIRED)
burgh_folder(burgh_model PUBLIC burgh_http PRIVATE CURL::libcurl)
