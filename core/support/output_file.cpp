#include "core/support/output_file.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/text.hpp"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <random>

namespace spliceglass {
namespace {

namespace fs = std::filesystem;

void check(const std::ostream& stream) {
    if (!stream) {
        throw fs::filesystem_error("write", std::error_code(errno, std::generic_category()));
    }
}

class GzipBuffer final : public std::streambuf {
public:
    explicit GzipBuffer(const fs::path& path) : file_(gzopen(path.string().c_str(), "wb"), gzclose) {}

    [[nodiscard]] bool isOpen() const { return file_ != nullptr; }
    bool close() { return gzclose(file_.release()) == Z_OK; }

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return static_cast<std::streamsize>(gzfwrite(bytes, 1, count, file_.get()));
    }
    int_type overflow(int_type byte) override { return gzputc(file_.get(), byte); }

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
};

void fillGzipped(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    GzipBuffer buffer(path);
    std::ostream stream(buffer.isOpen() ? &buffer : nullptr);
    stream.imbue(std::locale::classic());
    check(stream);
    write(stream);
    if (!buffer.close()) {
        stream.setstate(std::ios::badbit);
    }
    check(stream);
}

void fill(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    std::ofstream stream;
    stream.imbue(std::locale::classic());
    stream.open(path, std::ios::binary);
    check(stream);
    write(stream);
    stream.close();
    check(stream);
}

void replace(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    const fs::path temporary = path.parent_path() / fmt::format(".spliceglass-{:08x}.part", std::random_device()());
    try {
        (path.extension() == ".gz" ? fillGzipped : fill)(temporary, write);
        if (fs::exists(path)) {
            fs::permissions(temporary, fs::status(path).permissions());
        }
        fs::rename(temporary, path);
    } catch (...) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
}

} // namespace

std::string safeInFileName(std::string text) {
    const auto isSafe = [](char letter) {
        return isUpper(letter) || isLower(letter) || isDigit(letter) || letter == '-' || letter == '.';
    };
    std::ranges::replace_if(text, std::not_fn(isSafe), '_');
    return text;
}

void makeFolder(const fs::path& path) {
    std::error_code failure;
    fs::create_directories(path, failure);
    if (failure) {
        throw Error({msg::cannotWrite, failure.message()}, FilePlace{path.string()});
    }
}

void writeWhole(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    try {
        if (path == "-") {
            write(std::cout);
            check(std::cout.flush());
        } else if (path.extension() == projectExtension && fs::exists(path)) {
            throw Error(msg::projectExists, FilePlace{path.string()});
        } else if (fs::exists(path) && !fs::is_regular_file(path)) {
            fill(path, write);
        } else {
            replace(fs::weakly_canonical(path), write);
        }
    } catch (const fs::filesystem_error& error) {
        throw Error({msg::cannotWrite, error.code().message()}, FilePlace{path.string()});
    }
}

} // namespace spliceglass
