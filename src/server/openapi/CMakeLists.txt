burgh_folder(burgh_openapi PUBLIC burgh_http PRIVATE burgh burgh_yaml)
burgh_embed(burgh_openapi openapi_files.inc ${CMAKE_CURRENT_SOURCE_DIR} paths.yaml components.yaml)
