burgh_folder(burgh_test_support PUBLIC burgh_source)
target_include_directories(burgh_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(burgh_test_support PRIVATE BURGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(burgh_test_towns INTERFACE)
target_link_libraries(burgh_test_towns INTERFACE burgh_test_support burgh_town)
