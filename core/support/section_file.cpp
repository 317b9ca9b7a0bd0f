#include "core/support/section_file.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"
#include "core/support/output_file.hpp"
#include "core/support/parallel.hpp"

#include <cstring>
#include <ostream>

namespace spliceglass {
namespace {

constexpr std::size_t alignment = 64;
/// The unit of parallel work, and of waiting for a cancellation.
constexpr std::size_t pieceSize = 8 << 20;

struct Header {
    std::uint64_t sum = 0; ///< Of the rest of the header, and of the sections.
    std::uint64_t key = 0;
    std::uint64_t count = 0;
    std::array<std::uint64_t, 61> sizes{};
};
static_assert(sizeof(Header) % alignment == 0);

std::size_t paddingAfter(std::size_t size) {
    return (alignment - size % alignment) % alignment;
}

std::vector<std::span<const std::byte>> piecesOf(std::span<const std::byte> bytes) {
    std::vector<std::span<const std::byte>> pieces;
    for (std::size_t first = 0; first < bytes.size(); first += pieceSize) {
        pieces.push_back(bytes.subspan(first, std::min(pieceSize, bytes.size() - first)));
    }
    return pieces;
}

std::uint64_t sumOf(const Header& header, const auto& sections, const Job& job) {
    std::vector pieces{std::as_bytes(std::span(&header, 1)).subspan(sizeof(header.sum))};
    for (const std::span<const std::byte> section : sections) {
        std::ranges::copy(piecesOf(section), std::back_inserter(pieces));
    }
    const std::vector<std::uint64_t> sums = parallelMap(pieces.size(), job.withoutProgress(), msg::indexing,
                                                        [&](std::size_t index) { return quickSumOf(pieces[index]); });
    return quickSumOf(std::as_bytes(std::span(sums)));
}

void write(std::ostream& out, std::span<const std::byte> bytes) {
    // NOLINTNEXTLINE(*-reinterpret-cast): bytes may be read as characters
    out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

} // namespace

void writeSections(const std::filesystem::path& path, std::uint64_t key,
                   std::span<const std::span<const std::byte>> sections, const Job& job) {
    Header header{.key = key, .count = sections.size()};
    for (std::size_t index = 0; index < sections.size(); ++index) {
        header.sizes.at(index) = sections[index].size();
    }
    header.sum = sumOf(header, sections, job);
    writeWhole(path, [&](std::ostream& out) {
        write(out, std::as_bytes(std::span(&header, 1)));
        for (const std::span<const std::byte> section : sections) {
            for (const std::span<const std::byte> piece : piecesOf(section)) {
                job.throwIfCancelled();
                write(out, piece);
            }
            out << std::string(paddingAfter(section.size()), '\0');
        }
    });
}

std::vector<LargeArray<std::byte>> mapSections(const std::filesystem::path& path, std::uint64_t key, const Job& job) {
    const LargeArray<std::byte> file = mapFile(path);
    Header header;
    if (file.size() < sizeof(Header)) {
        return {};
    }
    std::memcpy(&header, file.data(), sizeof(Header));
    if (header.key != key || header.count > header.sizes.size()) {
        return {};
    }
    std::vector<LargeArray<std::byte>> sections;
    std::size_t offset = sizeof(Header);
    for (const std::uint64_t size : std::span(header.sizes).first(header.count)) {
        if (offset > file.size() || size > file.size() - offset) {
            return {};
        }
        sections.push_back(file.viewAs<std::byte>(offset, size));
        offset += size + paddingAfter(size);
    }
    return sumOf(header, sections, job) == header.sum ? sections : std::vector<LargeArray<std::byte>>();
}

} // namespace spliceglass
