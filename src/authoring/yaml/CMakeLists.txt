find_package(yaml-cpp REQUIRED)
burgh_folder(burgh_yaml PUBLIC burgh_source
             PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> utf8proc::utf8proc)
