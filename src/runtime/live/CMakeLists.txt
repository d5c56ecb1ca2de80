burgh_folder(burgh_live PUBLIC burgh_plan Threads::Threads)
# Square roots need not set errno, which would cost a branch each and changes no bit.
target_compile_options(burgh_live PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno>)
set_target_properties(burgh_live PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
# Steering is many small functions, each run once for a body.
set_source_files_properties(avoidance.cpp neighbours.cpp steering.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3>)
