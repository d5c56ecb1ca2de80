burgh_bench(crowd RecastNavigation::DetourCrowd)
# For the counter of allocations.
target_include_directories(bench_crowd PRIVATE ${PROJECT_SOURCE_DIR}/tests)
