// Reads a text file, plain or gzipped, once from start to end, so that pipes work too.
#pragma once

#include "core/support/job.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct gzFile_s;

namespace spliceglass {

class InputFile {
public:
    /// Far beyond any row of a table or an alignment. DNA in FASTA may have longer ones.
    static constexpr std::size_t longestLine = 1 << 27;

    InputFile(const std::filesystem::path& path, Job job);

    /// The start of what is still unread, without leading blank space: enough to tell formats apart.
    [[nodiscard]] std::string_view preview() const;

    /// The next line without its LF, CRLF or CR. It is valid until the next read.
    [[nodiscard]] std::optional<std::string_view> nextLine(std::size_t longest = longestLine);
    /// The next piece of any size, which may be binary, or nothing at the end. It is valid until the next read.
    [[nodiscard]] std::string_view nextChunk();

    /// All that is still unread.
    [[nodiscard]] std::string rest();

    /// Whether the file can be opened again and read at any offset.
    [[nodiscard]] bool isPlainOnDisk() const;

    /// The line that was read last.
    [[nodiscard]] const FilePlace& place() const { return place_; }
    [[nodiscard]] FilePlace wholeFile() const { return {place_.file, 0}; }
    [[nodiscard]] const Job& job() const { return job_; }
    [[noreturn]] void fail(const Message& message) const { throw Error(message, place_); }

private:
    bool refill();

    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
    Job job_;
    FilePlace place_;
    Message stage_;
    double fileSize_ = 0;
    double unpacked_ = 0;
    std::string buffer_;
    std::size_t consumed_ = 0;
    bool afterCarriageReturn_ = false;
};

} // namespace spliceglass
