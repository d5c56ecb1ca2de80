#pragma once

#include <cstdint>

#include "server/store/database.hpp"

namespace burgh::server {

/// Brings the schema up to date, in one transaction, whoever else is doing the same.
void migrate(Database& database);
/// Throws if the latest migration in a database is one that this release does not have.
void refuse_newer_schema(std::int64_t number);

}  // namespace burgh::server
