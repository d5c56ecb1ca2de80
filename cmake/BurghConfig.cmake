# What `find_package(Burgh)` reads. It gives the target Burgh::burgh.

include(CMakeFindDependencyMacro)
include(${CMAKE_CURRENT_LIST_DIR}/BurghFind.cmake)

# A program in C needs the C++ linker too.
enable_language(CXX)
find_dependency(Threads)
burgh_find(utf8proc::utf8proc utf8proc.h utf8proc)
burgh_find(Snowball::stemmer libstemmer.h stemmer)
include(${CMAKE_CURRENT_LIST_DIR}/BurghExports.cmake)
