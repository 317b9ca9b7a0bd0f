#include "core/formats/indexed_fasta.hpp"

#include "core/formats/fasta.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <htslib/bgzf.h>
#include <htslib/hfile.h>
#include <htslib/hts.h>

#include <mutex>
#include <ostream>
#include <unordered_set>

namespace spliceglass {
namespace {

namespace fs = std::filesystem;

using Bgzf = std::unique_ptr<BGZF, int (*)(BGZF*)>;

/// Where a sequence lies in the uncompressed file, as a row of a .fai file says.
struct Layout {
    Position offset = 0;
    Position width = 0; ///< The bases of a line.
    Position bytes = 0; ///< The same with the line ending.

    [[nodiscard]] Position offsetOf(Position base) const { return offset + base / width * bytes + base % width; }
};

/// Reads whole stretches, since the faidx of htslib 1.16 takes a call for each base.
class IndexedFasta final : public DnaSource {
public:
    IndexedFasta(Bgzf file, const fs::path& path) : file_(std::move(file)), place_{path.string()} {}

    /// Returns false if these are not the rows of a .fai file.
    bool readIndex(InputFile rows) {
        while (const auto row = rows.nextLine()) {
            const std::vector<std::string_view> fields = split(*row, '\t');
            if (fields.size() < 5) {
                return false;
            }
            const auto countIn = [&](std::size_t field) {
                return parseNumber<std::uint32_t>(fields[field]).value_or(0);
            };
            const Layout layout{parseNumber<Position>(fields[2]).value_or(0), countIn(3), countIn(4)};
            constexpr Position largestFile = Position{1} << 48;
            if (countIn(1) == 0 || layout.offset <= 0 || layout.offset > largestFile || layout.width == 0 ||
                layout.bytes < layout.width || layout.bytes > layout.width + longestLineEnding) {
                return false;
            }
            declare({std::string(fields[0]), countIn(1)});
            layouts_.push_back(layout);
        }
        return !layouts_.empty();
    }

    /// Fails unless the file has the last base that the index promises. Also finds out whether lower case masks.
    void probe() {
        const Locus last = whole(sequences().size() - 1);
        std::ignore = fetch({last.sequence, {last.interval.end - 1, last.interval.end}});
        constexpr Position sampleLength = 100'000;
        bool anyUpperCase = false;
        for (std::size_t sequence = 0; sequence < std::min<std::size_t>(sequences().size(), 20) && !anyUpperCase;
             ++sequence) {
            const Position middle = whole(sequence).interval.middle();
            anyUpperCase = hasUpperCaseBase(fetch(around({sequence, {middle, middle}}, sampleLength)));
        }
        masks_ = anyUpperCase;
    }

    [[nodiscard]] std::string fetch(Locus locus) const override {
        if (locus.interval.empty()) {
            return {};
        }
        const Layout& layout = layouts_[locus.sequence];
        const Position first = layout.offsetOf(locus.interval.begin);
        std::string raw = bytesAt({first, layout.offsetOf(locus.interval.end - 1) + 1});
        std::erase(raw, '\n');
        std::string letters = basesOf(raw).value_or("");
        if (std::ssize(letters) != locus.interval.length()) {
            throw Error({msg::indexDoesNotFit, sequences()[locus.sequence].name}, place_);
        }
        return masks_ ? std::move(letters) : upperCase(letters);
    }

private:
    /// With the spaces that samtools allows before it.
    static constexpr Position longestLineEnding = 16;

    /// None if the file lacks any.
    [[nodiscard]] std::string bytesAt(Interval place) const {
        std::string bytes(place.length(), '\0');
        const std::scoped_lock lock(mutex_);
        const bool isThere = bgzf_useek(file_.get(), place.begin, SEEK_SET) == 0 &&
                             bgzf_read(file_.get(), bytes.data(), bytes.size()) == place.length();
        return isThere ? std::move(bytes) : std::string();
    }

    Bgzf file_;
    std::vector<Layout> layouts_;
    FilePlace place_;
    bool masks_ = true;
    mutable std::mutex mutex_;
};

/// Builds the rows of a .fai file. htslib's own builder can be neither followed nor cancelled.
class IndexBuilder {
public:
    /// `line` has its line ending. Returns false if the file cannot be indexed.
    bool add(std::string_view line) {
        offset_ += std::ssize(line);
        const std::string_view text = line.substr(0, line.find_first_of("\r\n"));
        if (text.starts_with('>')) {
            const std::vector<std::string_view> name = words(text.substr(1));
            const bool fine = finishRecord() && !name.empty() && names_.emplace(name.front()).second;
            record_ = {fine ? std::string(name.front()) : "", offset_};
            return fine;
        }
        if (record_.width == 0) {
            record_.width = std::ssize(text);
            record_.bytes = std::ssize(line);
        }
        const bool fine =
            text.empty() || (!record_.name.empty() && !record_.ended && std::ssize(text) <= record_.width &&
                             basesOf(text).value_or("").size() == text.size());
        record_.ended = record_.ended || std::ssize(line) != record_.bytes || text.empty();
        record_.length += std::ssize(text);
        return fine;
    }

    bool finishRecord() {
        if (!record_.name.empty()) {
            rows += fmt::format("{}\t{}\t{}\t{}\t{}\n", record_.name, record_.length, record_.offset, record_.width,
                                record_.bytes);
        }
        return record_.name.empty() || record_.length > 0;
    }

    std::string rows;

private:
    struct Record {
        std::string name{};
        Position offset = 0;
        Position length = 0;
        Position width = 0;
        Position bytes = 0;
        bool ended = false; ///< A shorter line must be the last.
    };
    Record record_;
    Position offset_ = 0;
    std::unordered_set<std::string> names_;
};

bool buildIndex(const fs::path& path, const std::string& stem, const Job& job) {
    const Bgzf file(bgzf_open(path.c_str(), "r"), bgzf_close);
    const bool blocked = file && bgzf_compression(file.get()) == bgzf;
    if (!file || bgzf_compression(file.get()) == gzip) {
        return false;
    }
    if (blocked && (bgzf_check_EOF(file.get()) != 1 || bgzf_index_build_init(file.get()) != 0)) {
        throw Error(msg::damagedGzip, FilePlace{path.string()});
    }
    IndexBuilder builder;
    std::string pending;
    std::string chunk(1 << 20, '\0');
    const auto size = fs::file_size(path);
    for (ssize_t count = 1; count > 0;) {
        job.report(msg::indexing, shareOf(htell(file->fp), size));
        count = bgzf_read(file.get(), chunk.data(), chunk.size());
        std::string_view rest(chunk.data(), std::max<ssize_t>(count, 0));
        for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
            if (!builder.add(pending.append(rest.substr(0, end + 1)))) {
                return false;
            }
            pending.clear();
            rest.remove_prefix(end + 1);
        }
        pending += rest;
        if (count < 0) {
            return false;
        }
    }
    if (!builder.add(pending + '\n') || !builder.finishRecord() || builder.rows.empty() ||
        (blocked && bgzf_index_dump(file.get(), stem.c_str(), ".gzi") != 0)) {
        return false;
    }
    writeWhole(stem + ".fai", [&](std::ostream& out) { out << builder.rows; });
    return true;
}

std::shared_ptr<const DnaSource> openWith(const fs::path& path, const std::string& stem) {
    std::error_code absent;
    if (fs::last_write_time(stem + ".fai", absent) < fs::last_write_time(path)) {
        return nullptr;
    }
    Bgzf file(bgzf_open(path.c_str(), "r"), bgzf_close);
    if (!file || bgzf_compression(file.get()) == gzip ||
        (bgzf_compression(file.get()) == bgzf && bgzf_index_load(file.get(), stem.c_str(), ".gzi") != 0)) {
        return nullptr;
    }
    const auto dna = std::make_shared<IndexedFasta>(std::move(file), path);
    try {
        if (!dna->readIndex(InputFile(stem + ".fai", {}))) {
            return nullptr;
        }
        dna->probe();
        return dna;
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace

std::shared_ptr<const DnaSource> openIndexedFasta(const fs::path& path, const fs::path& cacheFolder, const Job& job) {
    [[maybe_unused]] static const bool silenced = (hts_set_log_level(HTS_LOG_OFF), true);
    // htslib would take a relative name such as "https:x" for an address.
    const fs::path file = fs::absolute(path);
    if (auto dna = openWith(file, file.string())) {
        return dna;
    }
    std::error_code unwritable;
    fs::create_directories(cacheFolder, unwritable);
    if (unwritable) {
        return nullptr;
    }
    const std::string stem = (fs::absolute(cacheFolder) /
                              fmt::format("v1-{:08x}-{}-{}", checksumOf(fs::canonical(file).string()),
                                          fs::file_size(file), fs::last_write_time(file).time_since_epoch().count()))
                                 .string();
    auto dna = openWith(file, stem);
    return dna || !buildIndex(file, stem, job) ? dna : openWith(file, stem);
}

} // namespace spliceglass
