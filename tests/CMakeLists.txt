find_package(GTest REQUIRED)
include(GoogleTest)

burgh_add_folders(.)
burgh_add_folders(runtime)
burgh_add_folders(authoring)
