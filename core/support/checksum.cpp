#include "core/support/checksum.hpp"

#include <htslib/hts.h>
#include <xxhash.h>

#include <array>
#include <fstream>
#include <memory>

namespace spliceglass {
namespace {

class Md5 {
public:
    void add(std::string_view bytes) { hts_md5_update(context_.get(), bytes.data(), bytes.size()); }

    [[nodiscard]] std::string finish() {
        std::array<unsigned char, 16> digest{};
        std::array<char, 33> hex{};
        hts_md5_final(digest.data(), context_.get());
        hts_md5_hex(hex.data(), digest.data());
        return hex.data();
    }

private:
    std::unique_ptr<hts_md5_context, void (*)(hts_md5_context*)> context_{hts_md5_init(), hts_md5_destroy};
};

/// False unless it is a regular file, and was read to its end.
bool readInChunks(const std::filesystem::path& path, const Job& job,
                  const std::function<void(std::string_view)>& take) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    for (std::string chunk(1 << 18, '\0'); file;) {
        job.throwIfCancelled();
        file.read(chunk.data(), std::ssize(chunk));
        take(std::string_view(chunk).substr(0, file.gcount()));
    }
    return file.eof();
}

} // namespace

std::string md5Of(std::string_view bytes) {
    Md5 sum;
    sum.add(bytes);
    return sum.finish();
}

std::string md5OfFile(const std::filesystem::path& path, const Job& job) {
    Md5 sum;
    return readInChunks(path, job, [&](std::string_view chunk) { sum.add(chunk); }) ? sum.finish() : "";
}

std::uint64_t quickSumOf(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t quickSumOfText(std::string_view text) {
    return quickSumOf(std::as_bytes(std::span(text)));
}

std::optional<std::uint64_t> quickSumOfFile(const std::filesystem::path& path, const Job& job) {
    std::uint64_t sum = 0;
    const auto add = [&](std::string_view chunk) { sum = XXH3_64bits_withSeed(chunk.data(), chunk.size(), sum); };
    return readInChunks(path, job, add) ? std::optional(sum) : std::nullopt;
}

} // namespace spliceglass
