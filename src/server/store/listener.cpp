#include "server/store/listener.hpp"

#include "server/store/database.hpp"

namespace burgh::server {
namespace {

constexpr std::chrono::milliseconds kListenFor{50};
constexpr std::chrono::milliseconds kBetweenTries{200};

void keep_listening(const std::stop_token& stop, const std::string& address,
                    const std::function<void(std::int64_t)>& heard) {
  while (!stop.stop_requested()) {
    try {
      const std::unique_ptr<Database> database = open_database(address);
      while (!stop.stop_requested()) {
        if (const std::int64_t version = database->listen(kListenFor)) heard(version);
      }
    } catch (const StoreError&) {
      // Whoever uses the store meets the same fault, and reports it.
      std::this_thread::sleep_for(kBetweenTries);
    }
  }
}

}  // namespace

Listener::Listener(std::string address, std::function<void(std::int64_t)> heard)
    : thread_(keep_listening, std::move(address), std::move(heard)) {}

}  // namespace burgh::server
