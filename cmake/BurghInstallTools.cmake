# Installs the component `tools`: the program, which holds the studio, and all that goes with it.

set(burgh_data ${CMAKE_INSTALL_DATADIR}/burgh)
install(TARGETS burgh_cli COMPONENT tools)
install(DIRECTORY schemas src/authoring/talk/archetypes deploy DESTINATION ${burgh_data} USE_SOURCE_PERMISSIONS
        COMPONENT tools)
install(DIRECTORY examples DESTINATION ${burgh_data} COMPONENT tools
        PATTERN .burgh-cache EXCLUDE PATTERN "*state.db*" EXCLUDE PATTERN node_modules EXCLUDE)
install(DIRECTORY bindings/opensim DESTINATION ${burgh_data}/bindings COMPONENT tools)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/burgh COMPONENT tools)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/burgh COMPONENT tools)

# The program prints these once it is linked: see src/cli/CMakeLists.txt.
if(NOT CMAKE_CROSSCOMPILING)
  set(burgh_printed ${PROJECT_BINARY_DIR}/src/cli)
  install(FILES ${burgh_printed}/burgh.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
  install(FILES ${burgh_printed}/burgh.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME burgh
          COMPONENT tools)
  install(FILES ${burgh_printed}/burgh.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _burgh
          COMPONENT tools)
  install(FILES ${burgh_printed}/burgh.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d COMPONENT tools)
endif()
