#include "core/formats/two_bit.hpp"

#include "core/sequence/transcript.hpp"
#include "core/support/catalogue.hpp"

#include <array>
#include <fstream>
#include <mutex>
#include <sstream>

namespace spliceglass {
namespace {

constexpr std::string_view littleEndianMark = "\x43\x27\x41\x1A";
constexpr std::string_view bigEndianMark = "\x1A\x41\x27\x43";

constexpr auto basesOfByte = [] {
    std::array<std::array<char, 4>, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        for (std::size_t base = 0; base < 4; ++base) {
            table[byte][base] = "TCAG"[byte >> (6 - 2 * base) & 3];
        }
    }
    return table;
}();

class TwoBitFile final : public DnaSource {
public:
    TwoBitFile(std::unique_ptr<std::istream> stream, FilePlace place, const Job& job)
        : stream_(std::move(stream)), place_(std::move(place)) {
        size_ = stream_->seekg(0, std::ios::end).tellg();
        bigEndian_ = bytesAt(0, 4) == bigEndianMark;
        const Position version = numberAt(4);
        if (version > 1) {
            fail();
        }
        const Position offsetSize = version == 0 ? 4 : 8;
        Position at = 16;
        std::vector<std::string> names;
        for (Position left = numberAt(8); left > 0; --left) {
            job.throwIfCancelled();
            const Position nameLength = numberAt(at, 1);
            names.push_back(bytesAt(at + 1, nameLength));
            records_.push_back({numberAt(at + 1 + nameLength, offsetSize), std::nullopt});
            at += 1 + nameLength + offsetSize;
        }
        for (std::size_t index = 0; index < names.size(); ++index) {
            job.throwIfCancelled();
            if (find(names[index]) || numberAt(records_[index].offset) == 0) {
                fail();
            }
            declare({names[index], numberAt(records_[index].offset)});
        }
        if (names.empty()) {
            throw Error(msg::emptyFile, place_);
        }
        // The last record shows whether the file was cut short.
        std::ignore = layoutOf(std::ranges::max_element(records_, {}, &Record::offset) - records_.begin());
    }

    [[nodiscard]] std::string fetch(Locus locus) const override {
        const std::scoped_lock lock(mutex_);
        const Layout& layout = layoutOf(locus.sequence);
        const Interval wanted = locus.interval;
        const std::string packed = bytesAt(layout.bases + wanted.begin / 4, (wanted.end + 3) / 4 - wanted.begin / 4);
        std::string letters(4 * packed.size(), 'N');
        auto next = letters.begin();
        for (const unsigned char byte : packed) {
            next = std::ranges::copy(basesOfByte[byte], next).out;
        }
        letters.erase(0, wanted.begin % 4).resize(wanted.length());
        const auto change = [&](const std::vector<Interval>& blocks, const auto& letterFor) {
            for (auto block = std::ranges::upper_bound(blocks, wanted.begin, {}, &Interval::end);
                 block != blocks.end() && block->begin < wanted.end; ++block) {
                const Interval part = block->clippedTo(wanted).shifted(-wanted.begin);
                std::transform(letters.begin() + part.begin, letters.begin() + part.end, letters.begin() + part.begin,
                               letterFor);
            }
        };
        change(layout.unknown, [](char) { return 'N'; });
        change(layout.masked, [](char letter) { return static_cast<char>(letter | ' '); });
        return letters;
    }

private:
    struct Layout {
        std::vector<Interval> unknown;
        std::vector<Interval> masked;
        Position bases = 0;
    };
    struct Record {
        Position offset;
        std::optional<Layout> layout;
    };

    [[noreturn]] void fail() const { throw Error(msg::damagedTwoBit, place_); }

    [[nodiscard]] std::string bytesAt(Position offset, Position count) const {
        if (offset < 0 || offset > size_ || count > size_ - offset) {
            fail();
        }
        std::string bytes(count, '\0');
        if (!stream_->seekg(offset).read(bytes.data(), count)) {
            fail();
        }
        return bytes;
    }

    [[nodiscard]] Position decoded(std::string_view bytes) const {
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            value = value << 8 | static_cast<unsigned char>(bytes[bigEndian_ ? index : bytes.size() - 1 - index]);
        }
        return static_cast<Position>(value);
    }
    [[nodiscard]] Position numberAt(Position offset, Position size = 4) const { return decoded(bytesAt(offset, size)); }

    /// A count, that many starts, and that many sizes. Moves `at` past them.
    [[nodiscard]] std::vector<Interval> blocksAt(Position& at) const {
        const Position count = numberAt(at);
        const std::string bytes = bytesAt(at + 4, 8 * count);
        at += 4 + 8 * count;
        std::vector<Interval> blocks;
        blocks.reserve(count);
        for (Position index = 0; index < count; ++index) {
            blocks.push_back(Interval{0, decoded(slice(bytes, Interval{0, 4}.shifted(4 * (count + index))))}.shifted(
                decoded(slice(bytes, Interval{0, 4}.shifted(4 * index)))));
        }
        return merged(std::move(blocks));
    }

    const Layout& layoutOf(std::size_t sequence) const {
        std::optional<Layout>& layout = records_[sequence].layout;
        if (layout) {
            return *layout;
        }
        Position at = records_[sequence].offset + 4;
        Layout read{blocksAt(at), blocksAt(at), at + 4};
        std::ignore = bytesAt(read.bases + (sequences()[sequence].length - 1) / 4, 1);
        return layout.emplace(std::move(read));
    }

    std::unique_ptr<std::istream> stream_;
    FilePlace place_;
    Position size_ = 0;
    bool bigEndian_ = false;
    mutable std::mutex mutex_;
    mutable std::vector<Record> records_;
};

} // namespace

bool startsAsTwoBit(std::string_view bytes) {
    return bytes.starts_with(littleEndianMark) || bytes.starts_with(bigEndianMark);
}

std::shared_ptr<const DnaSource> openTwoBit(InputFile& file) {
    if (file.isPlainOnDisk()) {
        return std::make_shared<TwoBitFile>(std::make_unique<std::ifstream>(file.place().file, std::ios::binary),
                                            file.wholeFile(), file.job());
    }
    return std::make_shared<TwoBitFile>(std::make_unique<std::istringstream>(file.rest()), file.wholeFile(),
                                        file.job());
}

} // namespace spliceglass
