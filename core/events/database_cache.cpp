#include "core/events/database_cache.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/checksum.hpp"
#include "core/support/output_file.hpp"
#include "core/support/parallel.hpp"
#include "core/support/section_file.hpp"
#include "core/support/version.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/unordered_map.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace spliceglass {

// Structured bindings stop compiling when a type gains a member, so none can be left out of the cache.
// NOLINTBEGIN(misc-use-internal-linkage): cereal finds these by their arguments' namespace
void serialize(auto& archive, Variant& value) {
    auto& [replaced, replacement] = value;
    archive(replaced, replacement);
}
void serialize(auto& archive, Derivation& value) {
    auto& [reference, variants, codons] = value;
    archive(reference, variants, codons);
}
void serialize(auto& archive, IsoformName& value) {
    auto& [id, fastaId] = value;
    archive(id, fastaId);
}
void serialize(auto& archive, IsoformEntry& value) {
    auto& [id, residues, name, derivation, missingStart, missingEnd] = static_cast<Isoform&>(value);
    archive(id, residues, name, derivation, missingStart, missingEnd, value.gene, value.names);
}
void serialize(auto& archive, Statement& value) {
    auto& [kind, text, isoform, place, evidence] = value;
    archive(kind, text, isoform, place, evidence);
}
void serialize(auto& archive, Gene& value) {
    auto& [name, species, description, isoforms, id, statements] = value;
    archive(name, species, description, isoforms, id, statements);
}
// NOLINTEND(misc-use-internal-linkage)

namespace events {
namespace {

namespace fs = std::filesystem;

/// Rises with any change to what is stored, to the index, or to what the readers deliver.
constexpr std::int32_t cacheRevision = 1;

struct StoredNote {
    std::string id;
    std::string text;
    std::vector<std::string> arguments;

    void serialize(auto& archive) { archive(id, text, arguments); }

    [[nodiscard]] Message restored() const {
        // A phrase must outlive every message.
        static std::mutex mutex;
        static std::set<std::string> words;
        const std::scoped_lock lock(mutex);
        return Message::restored({words.insert(id).first->c_str(), words.insert(text).first->c_str()}, arguments);
    }
};

struct Contents {
    IsoformDatabase database;
    ProteinIndex index;
    std::vector<StoredNote> notes;

    /// The first sections, each of which one thread packs or unpacks.
    static constexpr std::size_t packedCount = IsoformDatabase::partCount + 1;
    void serializePart(auto& archive, std::size_t part) {
        if (part < IsoformDatabase::partCount) {
            database.serializePart(archive, part);
        } else {
            archive(notes);
        }
    }
};

/// The index is stored as it lies in memory, a section for each member.
struct SectionLister {
    std::vector<std::span<const std::byte>>& sections;

    void operator()(auto&... members) { (add(members), ...); }
    void add(std::integral auto& number) { sections.push_back(std::as_bytes(std::span(&number, 1))); }
    void add(SeedTable& table) { table.serialize(*this); }
    template <typename Value>
    void add(LargeArray<Value>& array) {
        sections.push_back(std::as_bytes(std::span(array)));
    }
};

struct SectionTaker {
    std::span<const LargeArray<std::byte>>::iterator next;

    void operator()(auto&... members) { (take(members), ...); }
    void take(std::integral auto& number) { std::memcpy(&number, next++->data(), sizeof(number)); }
    void take(SeedTable& table) { table.serialize(*this); }
    template <typename Value>
    void take(LargeArray<Value>& array) {
        array = next->template viewAs<Value>(0, next->size() / sizeof(Value));
        ++next;
    }
};

struct SectionBuffer : std::streambuf {
    explicit SectionBuffer(const LargeArray<std::byte>& section) {
        const LargeArray<char> letters = section.viewAs<char>(0, section.size());
        setg(letters.begin(), letters.begin(), letters.end());
    }
};

/// Of all that the contents depend on. Notes name the files as they were given.
std::optional<std::uint64_t> keyOf(std::span<const fs::path> paths, const IsoformReading& reading, const Job& job) {
    if (reading.cacheFolder.empty()) {
        return std::nullopt;
    }
    std::string text = fmt::format("{} {} {}", version(), cacheRevision, reading.geneticCode);
    for (const fs::path& path : paths) {
        const std::optional<std::uint64_t> sum = quickSumOfFile(path, job);
        if (!sum) {
            return std::nullopt;
        }
        text += fmt::format("\n{} {}", *sum, path.string());
    }
    return quickSumOfText(text);
}

/// Named for where the files are, so that a stale index is replaced.
fs::path indexPathOf(std::span<const fs::path> paths, const IsoformReading& reading) {
    std::string places;
    for (const fs::path& path : paths) {
        places += fs::absolute(path).string() + '\n';
    }
    return reading.cacheFolder / "proteins" / fmt::format("{:016x}.index", quickSumOfText(places));
}

Contents unpacked(std::span<const LargeArray<std::byte>> sections, const Job& job) {
    Contents contents;
    parallelFor(Contents::packedCount, job, msg::indexing, [&](std::size_t part) {
        SectionBuffer buffer(sections[part]);
        std::istream stream(&buffer);
        cereal::BinaryInputArchive archive(stream);
        contents.serializePart(archive, part);
    });
    SectionTaker taker{sections.begin() + Contents::packedCount};
    contents.index.serialize(taker);
    return contents;
}

void store(Contents& contents, const fs::path& path, std::uint64_t key, const Job& job) {
    const std::vector<std::string> packed =
        parallelMap(Contents::packedCount, job, msg::indexing, [&](std::size_t part) {
            std::ostringstream stream;
            cereal::BinaryOutputArchive archive(stream);
            contents.serializePart(archive, part);
            return std::move(stream).str();
        });
    std::vector<std::span<const std::byte>> sections(packed.size());
    std::ranges::transform(packed, sections.begin(),
                           [](const std::string& bytes) { return std::as_bytes(std::span(bytes)); });
    SectionLister lister{sections};
    contents.index.serialize(lister);
    makeFolder(path.parent_path());
    // An index holds the user's sequences.
    fs::permissions(path.parent_path(), fs::perms::owner_all);
    writeSections(path, key, sections, job);
}

void makeRoom(const fs::path& newest, std::uintmax_t mostBytes) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> others;
    for (const fs::directory_entry& entry : fs::directory_iterator(newest.parent_path())) {
        if (entry.path() != newest) {
            others.emplace(entry.last_write_time(), entry.path());
        }
    }
    std::uintmax_t bytes = fs::file_size(newest);
    for (const auto& [used, path] : others) {
        bytes += fs::file_size(path);
        if (bytes > mostBytes) {
            fs::remove(path);
        }
    }
}

Contents readAfresh(std::span<const fs::path> paths, const IsoformReading& reading, const Job& job) {
    Contents contents;
    std::mutex mutex;
    Job noting = job;
    noting.onNote = [&](const Message& note) {
        job.note(note);
        const std::scoped_lock lock(mutex);
        contents.notes.push_back({note.phrase().id, note.phrase().text, note.arguments()});
    };
    contents.database = readIsoformDatabase(paths, noting, reading);
    contents.index = ProteinIndex(contents.database, job);
    return contents;
}

} // namespace

IndexedDatabase openDatabase(std::span<const fs::path> paths, const Job& job, const IsoformReading& reading,
                             const CacheLimits& limits) {
    const auto indexed = [](Contents contents) {
        return IndexedDatabase(std::move(contents.index), std::move(contents.database));
    };
    const std::optional<std::uint64_t> sum = keyOf(paths, reading, job);
    if (!sum) {
        return indexed(readAfresh(paths, reading, job));
    }
    const std::uint64_t key = *sum;
    const fs::path path = indexPathOf(paths, reading);
    if (const auto sections = mapSections(path, key, job); !sections.empty()) {
        Contents contents = unpacked(sections, job);
        for (const StoredNote& note : contents.notes) {
            job.note(note.restored());
        }
        std::error_code ignored;
        fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
        return indexed(std::move(contents));
    }
    Contents contents = readAfresh(paths, reading, job);
    // A file may have changed while it was read.
    if (contents.index.residues().size() >= limits.fewestResidues && key == keyOf(paths, reading, job)) {
        try {
            store(contents, path, key, job);
            makeRoom(path, limits.mostBytes);
        } catch (const Error&) {                // NOLINT(bugprone-empty-catch): the search needs no cache
        } catch (const fs::filesystem_error&) { // NOLINT(bugprone-empty-catch)
        }
    }
    return indexed(std::move(contents));
}

} // namespace events
} // namespace spliceglass
