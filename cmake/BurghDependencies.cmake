# Finds the libraries that Burgh links. A game that has its own build of one defines that target first.

include(BurghFind)

find_package(Threads REQUIRED)
if(NOT TARGET tl::expected)
  find_package(tl-expected REQUIRED)
endif()
burgh_find(utf8proc::utf8proc utf8proc.h utf8proc)
burgh_find(Snowball::stemmer libstemmer.h stemmer)

if(BURGH_BUILD_TOOLS)
  burgh_find(RecastNavigation::Recast Recast.h Recast)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
