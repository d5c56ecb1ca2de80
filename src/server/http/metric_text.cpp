#include "server/http/metric_text.hpp"

#include <fmt/core.h>

namespace burgh::server {

std::string metric_heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP {0} {2}\n# TYPE {0} {1}\n", name, type, help);
}

std::string metric_text(std::string_view name, std::string_view type, std::string_view help, double value,
                        std::string_view labels) {
  return metric_heading(name, type, help) + fmt::format("{}{} {}\n", name, labels, value);
}

}  // namespace burgh::server
