#pragma once

// Prometheus's text.

#include <string>
#include <string_view>

namespace burgh::server {

/// What stands before a metric's samples.
std::string metric_heading(std::string_view name, std::string_view type, std::string_view help);
/// A metric with one sample.
std::string metric_text(std::string_view name, std::string_view type, std::string_view help, double value,
                        std::string_view labels = "");

}  // namespace burgh::server
