# Joins the folders added so far, which are the runtime's, into the libraries that a game links. Both are made of the
# same objects, and neither passes any of Burgh's compiler options on.

get_property(burgh_objects GLOBAL PROPERTY BURGH_FOLDERS)
list(TRANSFORM burgh_objects REPLACE ".+" "$<TARGET_OBJECTS:\\0>")

foreach(kind static shared)
  string(TOUPPER ${kind} type)
  add_library(burgh_${kind} ${type} ${burgh_objects})
  add_library(burgh::${kind} ALIAS burgh_${kind})
  set_target_properties(burgh_${kind} PROPERTIES OUTPUT_NAME burgh EXPORT_NAME ${kind} LINKER_LANGUAGE CXX)
  target_link_libraries(burgh_${kind} PRIVATE Threads::Threads utf8proc::utf8proc Snowball::stemmer)
  target_include_directories(burgh_${kind} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(PROJECT_IS_TOP_LEVEL)
    set_target_properties(burgh_${kind} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                                                   LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  elseif(NOT BURGH_INSTALL)
    set_target_properties(burgh_${kind} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# A parent that enables only C links with the C compiler, which leaves the C++ library out.
set(burgh_cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM burgh_cxx_libraries "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
foreach(library IN LISTS burgh_cxx_libraries)
  target_link_libraries(burgh_static INTERFACE $<BUILD_INTERFACE:$<$<LINK_LANGUAGE:C>:${library}>>)
endforeach()

if(BUILD_SHARED_LIBS)
  add_library(burgh::burgh ALIAS burgh_shared)
else()
  add_library(burgh::burgh ALIAS burgh_static)
endif()

# The soname's number goes up when tests/packages/abi.txt has to lose or change a line.
set_target_properties(burgh_shared PROPERTIES SOVERSION 0 VERSION 0.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH})

if(WIN32)
  target_compile_definitions(burgh_world PRIVATE BURGH_BUILDING_DLL)
  if(MSVC)
    # burgh.lib is the DLL's import library.
    set_target_properties(burgh_static PROPERTIES OUTPUT_NAME burgh_static)
  endif()
elseif(APPLE)
  target_link_options(burgh_shared PRIVATE LINKER:-exported_symbol,_burgh_*)
else()
  # With its own C++ library it loads into any engine, whichever that was built with, and can have its own operator new.
  set(burgh_exports ${PROJECT_SOURCE_DIR}/src/runtime/shared/exports.map)
  target_sources(burgh_shared PRIVATE src/runtime/shared/operator_new.cpp)
  target_link_libraries(burgh_shared PRIVATE $<BUILD_INTERFACE:burgh_settings>)
  target_link_options(burgh_shared PRIVATE -static-libstdc++ LINKER:--version-script=${burgh_exports} LINKER:--gc-sections)
  set_target_properties(burgh_shared PROPERTIES LINK_DEPENDS ${burgh_exports})
endif()
