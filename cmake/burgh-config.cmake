# What `find_package(burgh)` reads. burgh::burgh is the shared library, which needs nothing else.
# `COMPONENTS static` adds burgh::static, which needs utf8proc and libstemmer to link against.

# The targets find the prefix from their own path, and Debian's /lib is a link to /usr/lib.
get_filename_component(burgh_config_dir ${CMAKE_CURRENT_LIST_DIR} REALPATH)
include(${burgh_config_dir}/burgh-shared.cmake)
if(NOT TARGET burgh::burgh)
  add_library(burgh::burgh ALIAS burgh::shared)
endif()

foreach(burgh_component IN LISTS burgh_FIND_COMPONENTS)
  if(burgh_component STREQUAL "static")
    include(CMakeFindDependencyMacro)
    include(${burgh_config_dir}/BurghFind.cmake)
    # A program in C needs the C++ linker too.
    enable_language(CXX)
    find_dependency(Threads)
    burgh_find(utf8proc::utf8proc utf8proc.h utf8proc)
    burgh_find(Snowball::stemmer libstemmer.h stemmer)
    include(${burgh_config_dir}/burgh-static.cmake)
  elseif(NOT burgh_component STREQUAL "shared")
    set(burgh_FOUND FALSE)
    set(burgh_NOT_FOUND_MESSAGE "Burgh has no component \"${burgh_component}\"; there are \"static\" and \"shared\"")
  endif()
endforeach()
