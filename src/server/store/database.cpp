#include "server/store/database.hpp"

namespace burgh::server {

std::unique_ptr<Database> open_database(const std::string& address) {
  if (address.starts_with("postgres://") || address.starts_with("postgresql://")) return open_postgres(address);
  // A mistyped URL may hold a password, so it must not become a file's name or a part of a message.
  const bool has_login = address.find(':') < address.rfind('@') && address.rfind('@') != std::string::npos;
  if (address.empty() || has_login || address.find(":/") != std::string::npos ||
      address.find("password=") != std::string::npos) {
    throw StoreError("the database must be a file's path, or a URL that begins with postgres://");
  }
  return open_sqlite(address);
}

}  // namespace burgh::server
