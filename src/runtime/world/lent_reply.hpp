#pragma once

#include <string>
#include <vector>

#include "burgh/burgh.h"
#include "runtime/pack/pack.hpp"
#include "runtime/talk/reply.hpp"

namespace burgh::api {

/// A reply in the C API's structs. Its memory is used again for the next.
class LentReply {
 public:
  /// The result points into `reply` too.
  const burgh_reply& fill(const Pack& pack, const Reply& reply, bool open);

 private:
  void fill_beats(const Pack& pack, const Reply& reply);
  void fill_events(const Reply& reply);

  std::string mended_text_;
  burgh_reply reply_{};
  std::vector<burgh_beat> beats_;
  std::vector<const char*> tags_;
  std::vector<burgh_mark> links_;
  std::vector<burgh_option> options_;
  std::vector<burgh_event> events_;
  std::vector<burgh_field> fields_;
};

}  // namespace burgh::api
