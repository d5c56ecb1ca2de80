find_package(OpenSSL 3 REQUIRED)
burgh_folder(burgh_studio PUBLIC burgh_front burgh_keeper PRIVATE burgh_story OpenSSL::Crypto)

if(BURGH_BUILD_STUDIO)
  set(studio ${PROJECT_SOURCE_DIR}/studio)
  find_program(BURGH_NODE NAMES node nodejs)
  if(NOT BURGH_NODE OR NOT EXISTS ${studio}/node_modules/esbuild)
    message(FATAL_ERROR "The studio needs Node 18 or later, and `npm ci` to have been run in ${studio}, as ./dev does. "
                        "-DBURGH_BUILD_STUDIO=OFF builds the server without its page.")
  endif()
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${studio}/src/* ${PROJECT_SOURCE_DIR}/bindings/typescript/src/*)
  set(page_files ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
  add_custom_command(OUTPUT ${page_files} COMMAND ${BURGH_NODE} ${studio}/build.mjs ${CMAKE_CURRENT_BINARY_DIR}
                     DEPENDS ${page_sources} ${studio}/build.mjs ${studio}/package-lock.json
                     COMMENT "Bundling the studio" VERBATIM)
else()
  set(page_files ${CMAKE_CURRENT_BINARY_DIR}/no_page_files.cpp)
  file(CONFIGURE OUTPUT ${page_files} CONTENT [[
#include "server/studio/page_files.hpp"
const burgh::server::PageFiles burgh::server::kPageFiles{};
]])
endif()
# A target of its own, so that a change to the page compiles nothing else.
add_library(burgh_page_files STATIC ${page_files})
set_target_properties(burgh_page_files PROPERTIES UNITY_BUILD OFF)
target_link_libraries(burgh_page_files PRIVATE burgh_settings)
target_link_libraries(burgh_studio PRIVATE burgh_page_files)
