#include "core/support/record_file.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"
#include "core/support/version.hpp"

#include <cereal/archives/binary.hpp>

#include <cerrno>
#include <fstream>
#include <sstream>

namespace spliceglass {
namespace {

std::string openingOf(const RecordLabel& label) {
    return fmt::format("spliceglass {}\n", label.command);
}

std::string settingsOf(const RecordLabel& label) {
    return fmt::format("version={} {}", version(), label.settings);
}

std::ifstream opened(const std::filesystem::path& path) {
    std::ifstream in(path, std::ios::binary);
    if (!in) {
        throw Error({msg::cannotRead, std::generic_category().message(errno)}, FilePlace{path.string()});
    }
    return in;
}

/// Fewer where the file ends.
std::string nextBytes(std::istream& in, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

} // namespace

RecordWriter::RecordWriter(std::ostream& out, const RecordLabel& label) : out_(out) {
    out << openingOf(label);
    add(settingsOf(label));
}

void RecordWriter::add(std::string_view record) {
    // The stream's owner reports a full disk, which an archive would turn into an exception of its own.
    std::ostringstream head;
    cereal::BinaryOutputArchive{head}(std::uint64_t{record.size()}, quickSumOfText(record));
    out_ << head.view() << record;
}

RecordFile::RecordFile(std::filesystem::path path, const RecordLabel& label) : path_(std::move(path)) {
    std::ifstream in = opened(path_);
    if (const std::string opening = openingOf(label); nextBytes(in, opening.size()) != opening) {
        throw Error({msg::notAShard, label.command}, place());
    }
    const std::uintmax_t fileSize = std::filesystem::file_size(path_);
    try {
        for (cereal::BinaryInputArchive archive(in); in.peek() != EOF;) {
            Entry& entry = entries_.emplace_back();
            archive(entry.size, entry.checksum);
            entry.offset = in.tellg();
            if (entry.size > fileSize - entry.offset) {
                throw Error(msg::damagedShard, place());
            }
            in.seekg(static_cast<std::streamoff>(entry.size), std::ios::cur);
        }
    } catch (const cereal::Exception&) {
        throw Error(msg::damagedShard, place());
    }
    if (const std::string found = read(0); found != settingsOf(label)) {
        throw Error({msg::shardOfOtherRun, found, settingsOf(label)}, place());
    }
    entries_.erase(entries_.begin());
}

std::string RecordFile::read(std::size_t index) const {
    if (index < entries_.size()) {
        const auto [offset, size, checksum] = entries_[index];
        std::ifstream in = opened(path_);
        if (std::string record = nextBytes(in.seekg(offset), size); quickSumOfText(record) == checksum) {
            return record;
        }
    }
    throw Error(msg::damagedShard, place());
}

} // namespace spliceglass
