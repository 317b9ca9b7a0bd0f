#include "core/formats/dna_files.hpp"
#include "core/formats/fasta.hpp"
#include "core/formats/indexed_fasta.hpp"
#include "core/formats/locus_text.hpp"
#include "tests/helpers/fixtures.hpp"

#include <htslib/bgzf.h>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::string lettersOf(std::string_view content) {
    const Scratch scratch;
    const auto dna = openDna(scratch.file("dna", content), {}, {});
    return dna->fetch(dna->whole(0));
}

/// "ACNNgtA" under the name "s".
std::string twoBit(bool bigEndian, int version) {
    std::string bytes;
    const auto put = [&](std::initializer_list<std::uint64_t> numbers, int size = 4) {
        for (const std::uint64_t number : numbers) {
            for (int byte = 0; byte < size; ++byte) {
                bytes += static_cast<char>(number >> (8 * (bigEndian ? size - 1 - byte : byte)));
            }
        }
    };
    put({0x1A412743, static_cast<std::uint64_t>(version), 1, 0});
    bytes += "\x01s";
    put({version == 0 ? 22U : 26U}, version == 0 ? 4 : 8);
    put({7, 1, 2, 2, 1, 4, 2, 0});
    return bytes + "\x90\xC8";
}

fs::path bgzipped(const Scratch& scratch, std::string_view text) {
    BGZF* const file = bgzf_open(scratch.path("blocked").c_str(), "w");
    const bool written = bgzf_write(file, text.data(), text.size()) == std::ssize(text);
    return bgzf_close(file) == 0 && written ? scratch.path("blocked") : fs::path();
}

} // namespace

class DnaFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dnaKeepsItsMaskUnlessAllIsLowerCase() {
        QCOMPARE(lettersOf(">s x\nACgt\r\n\r\nRnU"), "ACgtRnT");
        QCOMPARE(lettersOf(">s\nacgtNN"), "ACGTNN");
        QCOMPARE(errorOf([] { lettersOf(">s\nMKLVEF\n"); }), "not_a_base@2");
        QCOMPARE(errorOf([] { lettersOf(">s\nAC\n>s\nGT\n"); }), "sequence_named_twice@3");
    }

    void twoBitIsReadInEitherByteOrderAndVersion() {
        for (const bool bigEndian : {false, true}) {
            QCOMPARE(lettersOf(twoBit(bigEndian, 0)), "ACNNgtA");
            QCOMPARE(lettersOf(gzipped(twoBit(bigEndian, 1))), "ACNNgtA");
        }
        const std::string whole = twoBit(false, 0);
        for (std::size_t kept = 4; kept < whole.size(); ++kept) {
            QCOMPARE(errorOf([&] { lettersOf(whole.substr(0, kept)); }), "damaged_two_bit@0");
        }
    }

    void anIndexGivesTheSameBasesAndGoesIntoTheCache() {
        Random random(1);
        const auto expected =
            dnaOf({{"a", randomLetters(random, "ACGTacgtN", 150'000)}, {"b", randomLetters(random, "ACGT", 61)}});
        std::ostringstream fasta;
        for (const Locus whole : expected->everything()) {
            writeFasta(fasta, expected->sequences()[whole.sequence].name + " note", expected->fetch(whole));
        }
        const Scratch data;
        const Scratch cache;
        for (const fs::path& path :
             {data.file("plain", fasta.str()), data.file("windows", replaced(fasta.str(), "\n", "\r\n")),
              bgzipped(data, fasta.str())}) {
            const auto dna = openIndexedFasta(path, cache.path("new"), {});
            QVERIFY(dna != nullptr);
            QCOMPARE(dna->fetch(dna->whole(1)), expected->fetch(expected->whole(1)));
            for (int round = 0; round < 50; ++round) {
                const Locus locus =
                    dna->around({0, Interval{0, 1}.shifted(static_cast<Position>(random.below(150'000)))},
                                static_cast<Position>(random.below(200)));
                QCOMPARE(dna->fetch(locus), expected->fetch(locus));
            }
        }
        QCOMPARE(data.fileCount(), 3U);
    }

    void anIndexIsUsedOnlyIfItFits() {
        const Scratch scratch;
        const fs::path path = scratch.file("g.fa", ">s\nACGT\nAC\n");
        const auto opensWith = [&](std::string_view index) {
            std::ignore = scratch.file("g.fa.fai", index);
            return openIndexedFasta(path, {}, {}) != nullptr;
        };
        QVERIFY(opensWith("s\t6\t3\t4\t5\n"));
        for (const char* unfit : {"s\t60\t3\t4\t5\n", "s\t6\t3\t0\t0\n", "s\t6\t3\t4\t4000000000\n", "s\t6\n", ""}) {
            QVERIFY(!opensWith(unfit));
        }
        QVERIFY(openIndexedFasta(scratch.file("uneven", ">s\nACGT\nAC\nACGT\n"), scratch.path("cache"), {}) == nullptr);
        const std::string blocks = contentOf(bgzipped(scratch, ">s\nACGT\n"));
        QCOMPARE(errorOf([&] {
                     std::ignore = openIndexedFasta(scratch.file("cut", blocks.substr(0, blocks.size() - 28)),
                                                    scratch.path("cache"), {});
                 }),
                 "damaged_gzip@0");
        QCOMPARE(errorOf([&] { lettersOf(blocks.substr(0, blocks.size() - 28)); }), "damaged_gzip@0");
    }

    void placesAreReadAsPeopleTypeThem() {
        const auto genome = dnaOf({{"chr1", std::string(5000, 'A')}, {"HLA:01", "ACGT"}});
        for (const char* text : {"chr1:1001-2000", " 1: 1,001 - 2,000", "Chr1:1001..2000", "chr1:1001–2000"}) {
            QCOMPARE(labelOf(parseLocus(text, *genome), *genome), "chr1:1,001-2,000");
        }
        QCOMPARE(parseLocus("HLA:01", *genome).interval, (Interval{0, 4}));
        QCOMPARE(errorOf([&] { std::ignore = parseLocus("chr1:9-1", *genome); }), "bad_locus@0");
        QCOMPARE(errorOf([&] { std::ignore = parseLocus("chr2:1-9", *genome); }), "unknown_sequence@0");
    }
};

QTEST_GUILESS_MAIN(DnaFilesTest)
#include "dna_files_test.moc"
