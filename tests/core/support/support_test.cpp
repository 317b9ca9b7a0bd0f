#include "core/support/catalogue.hpp"
#include "core/support/input_file.hpp"
#include "core/support/output_file.hpp"
#include "core/support/parallel.hpp"
#include "tests/helpers/fixtures.hpp"

#include <atomic>
#include <numeric>
#include <ostream>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

std::vector<std::string> linesOf(std::string_view content) {
    const Scratch scratch;
    InputFile file(scratch.file("any.name", content), {});
    std::vector<std::string> lines;
    while (const auto line = file.nextLine()) {
        lines.emplace_back(*line);
    }
    return lines;
}

} // namespace

class SupportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesAreTheSameHoweverTheFileWasSaved() {
        const std::vector<std::string> expected{"one", "", "two"};
        for (const std::string text : {"one\n\ntwo\n", "one\r\n\r\ntwo\r\n", "one\r\rtwo", "\xEF\xBB\xBFone\n\ntwo"}) {
            QCOMPARE(linesOf(text), expected);
            QCOMPARE(linesOf(gzipped(text)), expected);
        }
        QCOMPARE(linesOf(gzipped("one\n\nt") + gzipped("wo\n")), expected);
    }

    void aLineEndingMayStraddleTwoReads() {
        for (const std::size_t length : {262'142, 262'143, 262'144, 700'000}) {
            const std::string line(length, 'x');
            QVERIFY((linesOf(line + "\r\nend") == std::vector<std::string>{line, "end"}));
        }
    }

    void aCutDownloadIsAnError() {
        Random random(1);
        const std::string whole = gzipped(randomLetters(random, "ACGT\n", 50'000));
        for (const std::size_t kept : {std::size_t{12}, whole.size() / 2, whole.size() - 1}) {
            QCOMPARE(errorOf([&] { linesOf(whole.substr(0, kept)); }), "damaged_gzip@0");
        }
    }

    void binaryAndMissingFilesAreErrors() {
        QCOMPARE(errorOf([] { linesOf({"\xFF\xFE>\0a\0", 6}); }), "not_text@0");
        const Scratch scratch;
        QCOMPARE(errorOf([&] { InputFile(scratch.path("absent"), {}); }), "cannot_read@0");
        QCOMPARE(errorOf([&] { InputFile(scratch.path(""), {}); }), "cannot_read@0");
    }

    void inputPastALimitIsRefused() {
        const Scratch scratch;
        QCOMPARE(errorOf([&] {
                     std::ignore = InputFile(scratch.file("long", std::string(1 << 20, 'x')), {}).nextLine(1'000);
                 }),
                 "line_too_long@1");
        const std::string member = gzipped(std::string(1 << 20, '\n'));
        InputFile bomb(scratch.file("bomb", replaced(std::string(400, 'x'), "x", member)), {});
        const auto readAll = [&] {
            while (!bomb.nextChunk().empty()) {
            }
        };
        QCOMPARE(errorOf(readAll), "grows_too_much@0");
    }

    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        const Scratch scratch;
        const fs::path path = scratch.file("out", "old");
        const auto failHalfway = [](std::ostream& out) {
            out << "new";
            throw Error(msg::emptyFile);
        };
        QCOMPARE(errorOf([&] { writeWhole(path, failHalfway); }), "empty_file@0");
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(scratch.fileCount(), 1U);
        QCOMPARE(errorOf([&] { writeWhole("/dev/full", [](std::ostream& out) { out << "x"; }); }), "cannot_write@0");
    }

    void writingFollowsALinkAndKeepsPermissions() {
        const Scratch scratch;
        fs::permissions(scratch.file("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("real", scratch.path("link"));
        writeWhole(scratch.path("link"), [](std::ostream& out) { out << "new"; });
        QCOMPARE(contentOf(scratch.path("real")), "new");
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QVERIFY(fs::status(scratch.path("real")).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void streamedResultsArriveInOrder() {
        std::vector<std::size_t> seen;
        parallelStream(
            1000, {}, {}, [](std::size_t index) { return index; }, [&](std::size_t index) { seen.push_back(index); });
        std::vector<std::size_t> expected(1000);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(seen, expected);
    }

    void theLowestFailingIndexIsReported() {
        const auto failFrom40 = [](std::size_t index) {
            if (index >= 40) {
                throw Error(msg::emptyFile, FilePlace{"file", static_cast<std::int64_t>(index)});
            }
        };
        QCOMPARE(errorOf([&] { parallelFor(500, {}, {}, failFrom40); }), "empty_file@40");
    }

    void cancellingStopsALoopEarly() {
        std::stop_source stop;
        std::atomic<std::size_t> done = 0;
        const auto step = [&](std::size_t) {
            ++done;
            stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100'000, {stop.get_token()}, {}, step));
        QVERIFY(done <= threadCount());
    }

    void bracesInAnArgumentStayText() {
        QCOMPARE(std::string(Error({msg::emptyRecord, "{1}"}, FilePlace{"a.fa", 3}).what()),
                 "a.fa:3: '{1}' has no sequence");
    }
};

QTEST_GUILESS_MAIN(SupportTest)
#include "support_test.moc"
