#include "core/project/project_file.hpp"

#include "core/support/catalogue.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <cstdio>

namespace spliceglass::project {
namespace {

constexpr std::int32_t applicationId = 0x53706C47; // "SplG"

} // namespace

void createEmptyFile(const std::filesystem::path& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "wx"), std::fclose);
    if (!file) {
        const std::error_code cause(errno, std::generic_category());
        throw Error(cause == std::errc::file_exists ? Message(msg::projectExists)
                                                    : Message(msg::cannotWrite, cause.message()),
                    FilePlace{path.string()});
    }
}

void createTables(SQLite::Database& database) {
    database.exec(fmt::format(R"(
        BEGIN;
        PRAGMA application_id = {};
        PRAGMA user_version = {};
        CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);
        CREATE TABLE items (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, kind TEXT, species TEXT, gene TEXT,
            a_begin INTEGER, a_end INTEGER, b_begin INTEGER, b_end INTEGER,
            other_species TEXT, other_gene TEXT, relation TEXT, score REAL, sequence_changed INTEGER);
        CREATE TABLE evidence (item INTEGER PRIMARY KEY, record BLOB NOT NULL);
        CREATE TABLE parts (checksum TEXT PRIMARY KEY, record BLOB NOT NULL);
        CREATE TABLE judgements (item INTEGER PRIMARY KEY, record BLOB NOT NULL);
        CREATE TABLE edits (step INTEGER, item INTEGER, before BLOB, after BLOB, PRIMARY KEY (step, item));
        CREATE INDEX edits_by_item ON edits (item);
        CREATE TABLE history (done INTEGER NOT NULL);
        INSERT INTO history VALUES (0);
        COMMIT;)",
                              applicationId, formatVersion));
}

std::unique_ptr<SQLite::Database> openProjectFile(const std::filesystem::path& path, bool forEditing) {
    const FilePlace file{path.string()};
    if (std::error_code cause; !std::filesystem::is_regular_file(path, cause)) {
        throw Error(cause ? Message(msg::cannotRead, cause.message()) : Message(msg::notAProject), file);
    }
    // Writable even for reading, so that SQLite can roll back what a crash left half done.
    auto database = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE);
    database->exec("PRAGMA trusted_schema = OFF; PRAGMA locking_mode = EXCLUSIVE");
    if (database->execAndGet("PRAGMA application_id").getInt() != applicationId) {
        throw Error(msg::notAProject, file);
    }
    if (const std::int32_t version = database->execAndGet("PRAGMA user_version").getInt(); version > formatVersion) {
        throw Error({msg::projectTooNew, version, formatVersion}, file);
    }
    if (database->execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        throw Error(msg::projectDamaged, file);
    }
    if (forEditing) {
        // A write takes the lock, and shows now and not at the first verdict whether the place is writable.
        database->exec(fmt::format("PRAGMA user_version = {}", formatVersion));
    }
    return database;
}

Error errorFor(const SQLite::Exception& failure, const std::filesystem::path& path) {
    const FilePlace file{path.string()};
    switch (failure.getErrorCode()) {
    case SQLITE_BUSY:
        return Error(msg::projectInUse, file);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return Error(msg::projectReadOnly, file);
    case SQLITE_NOTADB:
        return Error(msg::notAProject, file);
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_NOMEM:
        return Error({msg::projectNotStored, failure.what()}, file);
    default:
        return Error(msg::projectDamaged, file);
    }
}

} // namespace spliceglass::project
