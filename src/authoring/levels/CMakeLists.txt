find_package(pugixml REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(ZLIB REQUIRED)
burgh_find(stb::stb stb_image.h stb)
burgh_find(zstd::zstd zstd.h zstd)

burgh_folder(burgh_levels PUBLIC burgh_source
             PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml stb::stb TinyGLTF::TinyGLTF
                     tinyobjloader::tinyobjloader utf8proc::utf8proc ZLIB::ZLIB zstd::zstd)
