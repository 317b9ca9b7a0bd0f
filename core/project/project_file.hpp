// The SQLite file under a project: making and opening it, its tables, and what its failures mean to the user.
#pragma once

#include "core/project/encoding.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace spliceglass::project {

inline constexpr std::int32_t formatVersion = 1;

/// Claims `path` for a new file, and fails if it is taken.
void createEmptyFile(const std::filesystem::path& path);
void createTables(SQLite::Database& database);

/// Checks that the file is a sound project that this release reads. With `forEditing`, it stays locked until closed.
[[nodiscard]] std::unique_ptr<SQLite::Database> openProjectFile(const std::filesystem::path& path, bool forEditing);

[[nodiscard]] Error errorFor(const SQLite::Exception& failure, const std::filesystem::path& path);

/// Runs `work`, with the failures of SQLite and of decoding turned into errors that name the file.
template <typename Work>
auto onFile(const std::filesystem::path& path, const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& failure) {
        throw errorFor(failure, path);
    } catch (const BadRecord&) {
        throw errorFor(SQLite::Exception("", 1), path);
    }
}

struct Blob {
    std::string_view bytes;
};

/// A prepared statement that takes its values as arguments.
class Query : public SQLite::Statement {
public:
    using Statement::Statement;

    /// Whether there is a first row. The values must outlive the reading of the rows.
    template <typename... Values>
    bool run(const Values&... values) {
        tryReset();
        [[maybe_unused]] int index = 0;
        (bindValue(++index, values), ...);
        return executeStep();
    }
    [[nodiscard]] std::string text(int column) const { return getColumn(column).getString(); }
    [[nodiscard]] std::int64_t number(int column) const { return getColumn(column).getInt64(); }

private:
    void bindValue(int index, const std::string& text) { bind(index, text); }
    void bindValue(int index, Blob blob) {
        bind(index, blob.bytes.empty() ? "" : blob.bytes.data(), static_cast<int>(blob.bytes.size()));
    }
    void bindValue(int index, std::integral auto number) { bind(index, static_cast<std::int64_t>(number)); }
    void bindValue(int index, const std::optional<double>& number) { number ? bind(index, *number) : bind(index); }
};

} // namespace spliceglass::project
