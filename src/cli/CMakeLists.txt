find_package(CLI11 REQUIRED)
burgh_find(Editline::edit histedit.h edit)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT BURGH_BUILD_SERVER)
  list(FILTER sources EXCLUDE REGEX "/(misses|serve)\\.cpp$")
endif()
add_executable(burgh_cli ${sources})
target_link_libraries(burgh_cli PRIVATE burgh burgh_checks burgh_convert burgh_draw burgh_generator burgh_graph burgh_lang
                                        burgh_lsp burgh_source burgh_starter burgh_survey burgh_testing burgh_town
                                        burgh_voice CLI11::CLI11 Editline::edit utf8proc::utf8proc)
if(BURGH_BUILD_SERVER)
  target_link_libraries(burgh_cli PRIVATE burgh_ledger burgh_service)
  target_compile_definitions(burgh_cli PRIVATE BURGH_HAS_SERVER)
endif()
target_compile_definitions(burgh_cli PRIVATE BURGH_VERSION="${PROJECT_VERSION}")
burgh_compile_quickly(burgh_cli)
set_target_properties(burgh_cli PROPERTIES OUTPUT_NAME burgh RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Optimising CLI11 doubles the time that it takes to compile, for one call a run.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>
                                                        SKIP_PRECOMPILE_HEADERS ON)

if(BURGH_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET burgh_cli POST_BUILD
                     COMMAND burgh_cli man > burgh.1
                     COMMAND burgh_cli completion bash > burgh.bash
                     COMMAND burgh_cli completion zsh > burgh.zsh
                     COMMAND burgh_cli completion fish > burgh.fish
                     BYPRODUCTS burgh.1 burgh.bash burgh.zsh burgh.fish VERBATIM)
endif()
