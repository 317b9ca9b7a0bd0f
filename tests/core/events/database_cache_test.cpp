#include "core/events/database_cache.hpp"

#include "tests/helpers/fixtures.hpp"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;
namespace fs = std::filesystem;

namespace {

struct Opened {
    std::string contents;
    bool wasRead = false;
};

/// A database of the example's entries and a FASTA file that can be changed.
class Cached {
public:
    Cached() { write("MKWCHYFPDEAGHIKLMNQRSTV"); }

    void write(std::string_view protein) const { std::ofstream(fasta) << ">own\n" << protein << '\n'; }

    [[nodiscard]] std::vector<fs::path> indexes() const {
        return {fs::directory_iterator(cache / "proteins"), fs::directory_iterator()};
    }

    [[nodiscard]] Opened open(events::CacheLimits limits = {.fewestResidues = 0}) const {
        Opened opened;
        std::ostringstream out;
        std::mutex mutex;
        const Job job{{},
                      [&](const Message& stage, double) {
                          const std::scoped_lock lock(mutex);
                          opened.wasRead = opened.wasRead || stage.english().starts_with("Reading");
                      },
                      [&](const Message& note) { out << note.english(); }};
        const events::IndexedDatabase database =
            events::openDatabase(std::vector{exampleFile("swissprot.dat.gz"), fasta}, job, {cache}, limits);
        const IsoformDatabase& isoforms = database.isoforms();
        writeIsoformFasta(out, isoforms);
        writeStatements(out, isoforms);
        for (const IsoformEntry& isoform : isoforms.isoforms()) {
            out << isoforms[isoforms.find(isoform.id)].name << isoforms.knows("sp|" + isoform.id + "|NAME")
                << (isoform.derivation ? isoform.derivation->variants.size() : 99);
        }
        for (const auto& [gene, homologue] : database.homologuesOf(GeneIndex{0}, {})) {
            out << isoforms[gene].name << homologue.score;
        }
        opened.contents = out.str();
        return opened;
    }

    QTemporaryDir folder;
    fs::path fasta = fs::path(folder.path().toStdString()) / "own.fa";
    fs::path cache = fasta.parent_path() / "cache";
};

} // namespace

class DatabaseCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCachedDatabaseEqualsTheOneThatWasRead() {
        const Cached database;
        const Opened first = database.open();
        const Opened second = database.open();
        QVERIFY(first.wasRead && !second.wasRead);
        QVERIFY(first.contents.starts_with("Records that name no gene"));
        QVERIFY(first.contents == second.contents);
    }

    void aChangeThatKeepsSizeAndTimeIsSeen() {
        const Cached database;
        const fs::file_time_type time = fs::last_write_time(database.fasta);
        QVERIFY(database.open().wasRead);
        database.write("MKWCHYFPDEAGHIKLMNQRSTW");
        fs::last_write_time(database.fasta, time);
        QVERIFY(database.open().contents.find("QRSTW") != std::string::npos);
        QCOMPARE(database.indexes().size(), 1U);
    }

    void aDamagedIndexIsMadeAgain() {
        const Cached database;
        const std::string expected = database.open().contents;
        const fs::path index = database.indexes().front();
        const std::uintmax_t size = fs::file_size(index);
        for (const std::uintmax_t place :
             {std::uintmax_t{0}, std::uintmax_t{17}, std::uintmax_t{30}, std::uintmax_t{600}, size / 2, size - 70}) {
            for (const bool cut : {false, true}) {
                if (cut) {
                    fs::resize_file(index, place);
                } else {
                    std::fstream file(index, std::ios::in | std::ios::out | std::ios::binary);
                    const auto flipped = static_cast<char>(file.seekg(static_cast<std::streamoff>(place)).get() ^ 4);
                    file.seekp(static_cast<std::streamoff>(place)).put(flipped);
                }
                const Opened opened = database.open();
                QVERIFY(opened.wasRead && opened.contents == expected);
            }
        }
        QVERIFY(!database.open().wasRead);
    }

    void aCacheThatCannotBeWrittenOnlyCostsTime() {
        const Cached database;
        std::ofstream(database.cache) << "a file in the folder's place";
        QVERIFY(database.open().contents == Cached().open().contents);
    }

    void olderIndexesMakeRoom() {
        Cached database;
        QVERIFY(database.open().wasRead);
        const fs::path older = database.indexes().front();
        database.fasta.replace_filename("other.fa");
        database.write("MKWCHYFPDEAGH");
        QVERIFY(database.open({.fewestResidues = 0, .mostBytes = fs::file_size(older)}).wasRead);
        QCOMPARE(database.indexes().size(), 1U);
        QVERIFY(!fs::exists(older));
    }
};

QTEST_GUILESS_MAIN(DatabaseCacheTest)
#include "database_cache_test.moc"
