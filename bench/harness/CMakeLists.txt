burgh_folder(burgh_bench_harness PUBLIC burgh burgh_pack fmt::fmt RecastNavigation::Detour
             PRIVATE burgh_town nlohmann_json::nlohmann_json RecastNavigation::Recast)
burgh_compile_quickly(burgh_bench_harness)
target_include_directories(burgh_bench_harness PUBLIC ${PROJECT_SOURCE_DIR}/bench)
target_compile_definitions(burgh_bench_harness PRIVATE BURGH_BENCH_DIR="${PROJECT_BINARY_DIR}/bench/towns"
                                                       BURGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
