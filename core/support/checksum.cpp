#include "core/support/checksum.hpp"

#include <htslib/hts.h>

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

} // namespace

std::string md5Of(std::string_view bytes) {
    Md5 sum;
    sum.add(bytes);
    return sum.finish();
}

std::string md5OfFile(const std::filesystem::path& path, const Job& job) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return {};
    }
    Md5 sum;
    std::ifstream file(path, std::ios::binary);
    for (std::string chunk(1 << 20, '\0'); file;) {
        job.throwIfCancelled();
        file.read(chunk.data(), std::ssize(chunk));
        sum.add(std::string_view(chunk).substr(0, file.gcount()));
    }
    return sum.finish();
}

} // namespace spliceglass
