// The binary files that the steps of one run hand to each other. They are no format to keep: each is tied to the
// version and the settings that made it.
#pragma once

#include "core/support/message.hpp"

#include <filesystem>
#include <iosfwd>

namespace spliceglass {

struct RecordLabel {
    std::string_view command; ///< The one that writes such files.
    std::string settings;
};

class RecordWriter {
public:
    RecordWriter(std::ostream& out, const RecordLabel& label);

    void add(std::string_view record);

private:
    std::ostream& out_;
};

/// Safe to read from several threads at once. It holds no file open, since a run may have thousands.
class RecordFile {
public:
    /// Fails unless the file has this label.
    RecordFile(std::filesystem::path path, const RecordLabel& label);

    [[nodiscard]] FilePlace place() const { return {path_.string()}; }

    /// Fails if the record is missing or damaged.
    [[nodiscard]] std::string read(std::size_t index) const;

private:
    struct Entry {
        std::streamoff offset = 0;
        std::uint64_t size = 0;
        std::uint64_t checksum = 0;
    };

    std::filesystem::path path_;
    std::vector<Entry> entries_;
};

} // namespace spliceglass
