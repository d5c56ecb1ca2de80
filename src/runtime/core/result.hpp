#pragma once

#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace burgh {

/// Why a call failed. The C API has one result code for each.
enum class Fault {
  kArgument,  ///< A value that the call cannot take.
  kNotFound,  ///< No such resident, place, map, file or the like.
  kIo,        ///< A file could not be read or written.
  kDamaged,   ///< The bytes are not a whole pack or save.
  kTooNew,    ///< A later release wrote this pack or save.
  kOutOfReach,
  kState,  ///< The call makes no sense now, such as a line said with no conversation open.
};

struct Error {
  Fault fault = Fault::kArgument;
  std::string message;  ///< For people: names the thing and the cause.
};

template <class T>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(Fault fault, std::string message) {
  return tl::unexpected<Error>(Error{fault, std::move(message)});
}

}  // namespace burgh
