#include "core/formats/indexed_fasta.hpp"

#include "core/formats/fasta.hpp"
#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"

#include <htslib/bgzf.h>
#include <htslib/faidx.h>
#include <htslib/hfile.h>

#include <mutex>
#include <ostream>
#include <unordered_set>

namespace spliceglass {
namespace {

namespace fs = std::filesystem;

class IndexedFasta final : public DnaSource {
public:
    IndexedFasta(faidx_t* index, const fs::path& path, InputFile rows)
        : index_(index, fai_destroy), place_{path.string()} {
        // htslib 1.16 gives lengths only in 31 bits.
        while (const auto row = rows.nextLine()) {
            if (const std::vector<std::string_view> fields = split(*row, '\t'); fields.size() > 1) {
                declare({std::string(fields[0]), parseNumber<std::uint32_t>(fields[1]).value_or(0)});
            }
        }
    }

    /// Whether the file has the last base that the index promises. Also finds out whether lower case masks.
    bool probe() {
        if (sequences().empty() || std::ranges::count(sequences(), 0, &SequenceInfo::length) > 0) {
            return false;
        }
        const Locus last = whole(sequences().size() - 1);
        try {
            std::ignore = fetch({last.sequence, {last.interval.end - 1, last.interval.end}});
            constexpr Position sampleLength = 100'000;
            bool anyUpperCase = false;
            for (std::size_t sequence = 0; sequence < std::min<std::size_t>(sequences().size(), 20) && !anyUpperCase;
                 ++sequence) {
                const Position middle = whole(sequence).interval.middle();
                anyUpperCase = hasUpperCaseBase(fetch(around({sequence, {middle, middle}}, sampleLength)));
            }
            masks_ = anyUpperCase;
        } catch (const Error&) {
            return false;
        }
        return true;
    }

    [[nodiscard]] std::string fetch(Locus locus) const override {
        if (locus.interval.empty()) {
            return {};
        }
        std::unique_lock lock(mutex_);
        hts_pos_t length = 0;
        const std::unique_ptr<char, void (*)(void*)> raw(
            faidx_fetch_seq64(index_.get(), sequences()[locus.sequence].name.c_str(), locus.interval.begin,
                              locus.interval.end - 1, &length),
            std::free);
        lock.unlock();
        std::string letters = raw ? basesOf({raw.get(), static_cast<std::size_t>(length)}).value_or("") : "";
        if (std::ssize(letters) != locus.interval.length()) {
            throw Error({msg::indexDoesNotFit, sequences()[locus.sequence].name}, place_);
        }
        return masks_ ? std::move(letters) : upperCase(letters);
    }

private:
    std::unique_ptr<faidx_t, void (*)(faidx_t*)> index_;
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
    const std::unique_ptr<BGZF, int (*)(BGZF*)> file(bgzf_open(path.c_str(), "r"), bgzf_close);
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
    faidx_t* const index = fai_load3(path.c_str(), (stem + ".fai").c_str(), (stem + ".gzi").c_str(), 0);
    if (index == nullptr) {
        return nullptr;
    }
    auto dna = std::make_shared<IndexedFasta>(index, path, InputFile(stem + ".fai", {}));
    return dna->probe() ? dna : nullptr;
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
