#include "core/support/input_file.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <htslib/bgzf.h>
#include <htslib/hts.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace spliceglass {
namespace {

constexpr unsigned chunkSize = 1U << 18;

/// bgzip writes many small gzip files in a row, so one that was cut between two still looks whole to zlib.
bool lacksLastBlock(const std::filesystem::path& path) {
    const std::unique_ptr<BGZF, int (*)(BGZF*)> file(bgzf_open(std::filesystem::absolute(path).c_str(), "r"),
                                                     bgzf_close);
    return file && bgzf_compression(file.get()) == bgzf && bgzf_check_EOF(file.get()) == 0;
}

} // namespace

InputFile::InputFile(const std::filesystem::path& path, Job job)
    : file_(gzopen(path.string().c_str(), "rb"), gzclose), job_(std::move(job)), place_{path.string(), 0} {
    if (!file_) {
        fail({msg::cannotRead, std::generic_category().message(errno)});
    }
    stage_ = {msg::reading, path.filename().string()};
    std::error_code notRegular;
    const std::uintmax_t size = std::filesystem::file_size(path, notRegular);
    fileSize_ = notRegular ? 0 : static_cast<double>(size);
    gzbuffer(file_.get(), chunkSize / 2);
    refill();
    if (fileSize_ > 0 && !isPlainOnDisk() && lacksLastBlock(path)) {
        throw Error(msg::damagedGzip, wholeFile());
    }
    if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; buffer_.starts_with(byteOrderMark)) {
        consumed_ = byteOrderMark.size();
    }
}

bool InputFile::refill() {
    buffer_.erase(0, std::exchange(consumed_, 0));
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + chunkSize);
    const int count = gzread(file_.get(), buffer_.data() + kept, chunkSize);
    int status = Z_OK;
    gzerror(file_.get(), &status);
    if (status != Z_OK) {
        throw Error(status == Z_ERRNO ? Message(msg::cannotRead, std::generic_category().message(errno))
                                      : Message(msg::damagedGzip),
                    wholeFile());
    }
    buffer_.resize(kept + static_cast<std::size_t>(count));
    // Real files shrink at most about fiftyfold, though a long run of N alone can shrink a thousandfold.
    constexpr double mostGrowth = 250;
    constexpr double alwaysAllowed = 1 << 28;
    unpacked_ += count;
    if (unpacked_ > alwaysAllowed && gzdirect(file_.get()) == 0 && fileSize_ > 0 &&
        unpacked_ > mostGrowth * fileSize_) {
        throw Error({msg::growsTooMuch, mostGrowth}, wholeFile());
    }
    job_.report(stage_, fileSize_ > 0 ? std::max(0.0, static_cast<double>(gzoffset(file_.get())) / fileSize_) : 0);
    return count > 0;
}

std::string_view InputFile::preview() const {
    return trimmed(std::string_view(buffer_).substr(consumed_));
}

std::optional<std::string_view> InputFile::nextLine(std::size_t longest) {
    if (std::exchange(afterCarriageReturn_, false) && (consumed_ < buffer_.size() || refill()) &&
        buffer_[consumed_] == '\n') {
        ++consumed_;
    }
    std::size_t length = 0;
    bool ended = false;
    do {
        const auto rest = std::string_view(buffer_).substr(consumed_ + length);
        const auto* const end =
            std::ranges::find_if(rest, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\0'; });
        length += static_cast<std::size_t>(end - rest.begin());
        ended = end != rest.end();
        if (ended && *end == '\0') {
            throw Error(msg::notText, wholeFile());
        }
        if (length > longest) {
            throw Error({msg::lineTooLong, longest}, FilePlace{place_.file, place_.line + 1});
        }
    } while (!ended && refill());
    if (!ended && length == 0) {
        return std::nullopt;
    }
    const auto line = std::string_view(buffer_).substr(consumed_, length);
    consumed_ += length;
    if (ended) {
        afterCarriageReturn_ = buffer_[consumed_++] == '\r';
    }
    ++place_.line;
    return line;
}

std::string InputFile::rest() {
    std::string text;
    for (std::string_view chunk = nextChunk(); !chunk.empty(); chunk = nextChunk()) {
        text += chunk;
    }
    return text;
}

bool InputFile::isPlainOnDisk() const {
    return fileSize_ > 0 && gzdirect(file_.get()) != 0;
}

std::string_view InputFile::nextChunk() {
    if (consumed_ == buffer_.size()) {
        refill();
    }
    return std::string_view(buffer_).substr(std::exchange(consumed_, buffer_.size()));
}

} // namespace spliceglass
