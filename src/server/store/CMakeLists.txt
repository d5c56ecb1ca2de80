find_package(SQLite3 REQUIRED)
find_package(PostgreSQL REQUIRED)
burgh_folder(burgh_store PUBLIC burgh_state Threads::Threads PRIVATE SQLite::SQLite3 PostgreSQL::PostgreSQL)
