#include <iostream>

#include "authoring/lsp/language_server.hpp"
#include "cli/command.hpp"

namespace burgh::cli {
namespace {

int run_lsp(const Arguments& /*arguments*/) {
  return lsp::serve(std::cin, std::cout, BURGH_VERSION) ? kDone : kBadInput;
}

}  // namespace

Command lsp_command() {
  return {"lsp",
          "Serve an editor by the Language Server Protocol, on stdin and stdout",
          {{"--stdio", "", "Changes nothing; some editors pass it"}},
          run_lsp};
}

}  // namespace burgh::cli
