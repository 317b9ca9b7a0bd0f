#include "core/project/project.hpp"
#include "core/support/input_file.hpp"
#include "core/support/text.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/program.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

/// Runs commands in which $1 is a scratch folder and $2 the example's.
class Steps {
public:
    [[nodiscard]] fs::path path(const std::string& name) const { return scratch_.path(name); }
    [[nodiscard]] const Scratch& scratch() const { return scratch_; }

    [[nodiscard]] Run attempt(const std::string& command) const {
        return runProgram({path(""), exampleFile("")}, command);
    }

    std::string run(const std::string& command) const { // NOLINT(modernize-use-nodiscard): most steps write files.
        const Run done = attempt(command);
        return done.status == 0 ? done.out : throw std::runtime_error(command + ": " + done.errors);
    }

    [[nodiscard]] bool fails(const std::string& command, std::string_view error) const {
        const Run done = attempt(command);
        return done.status == 1 && contains(done.errors, error);
    }

    /// Gives the options that hand the results to `shards decode`. `common` has the target.
    [[nodiscard]] std::string score(const std::string& common, const std::vector<std::string>& informants,
                                    int shards) const {
        std::string results;
        for (int shard = shards; shard > 0; --shard) {
            run(fmt::format("shards score-dna {0} --shard {1} --shards {2} --out $1/dna{1}", common, shard, shards));
            results += fmt::format(" --dna-scores $1/dna{}", shard);
            for (const std::string& name : informants) {
                run(fmt::format("shards score-informant {0} --dna-scores $1/dna{1} --chains $1/{2} --out $1/{2}{1}",
                                common, shard, name));
                results += fmt::format(" --informant-scores $1/{}{}", name, shard);
            }
        }
        std::ranges::for_each(informants, [&](const std::string& name) { results += " --chains $1/" + name; });
        return results;
    }

private:
    Scratch scratch_;
};

bool hasTranscriptAcross(std::string_view bed, Position seam) {
    return std::ranges::any_of(lines(bed), [&](std::string_view row) {
        const std::vector<std::string_view> fields = words(row);
        return parseNumber<Position>(fields[1]).value_or(seam) < seam && parseNumber<Position>(fields[2]) > seam;
    });
}

} // namespace

class ShardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shardsPredictWhatOneRunDoesEvenOnSeams() {
        const Steps steps;
        QVERIFY(hasTranscriptAcross(steps.run("genes predict --target $2/human.fa.gz --format bed --out -"), 2 << 16));
        steps.run("shards align --target $2/human.fa.gz --informant $2/mouse.fa.gz --out $1/mouse");
        steps.run("shards align --target $2/human.fa.gz --informant $2/chicken.fa.gz --out $1/chicken");
        for (const std::string method : {"joint", "consensus"}) {
            const std::string common = "--target $2/human.fa.gz --method " + method;
            // The example has four windows, so one shard is empty.
            const std::string scores = steps.score(common, {"mouse", "chicken"}, 5);
            const std::string single =
                steps.run(fmt::format("genes predict {} --informant $2/mouse.fa.gz $2/chicken.fa.gz --out -", common));
            QVERIFY(contains(single, "informants \"mouse,chicken\""));
            QVERIFY(steps.run(fmt::format("shards decode {} {} --out -", common, scores)) == single);
        }
    }

    void aShardInWhichNothingAlignsIsReadAsInOneRun() {
        const Steps steps;
        // Its mirror image is DNA of the same make-up, to which the mouse does not align.
        const std::string human = InputFile(exampleFile("human.fa.gz"), {}).rest();
        std::string bases = withoutSpaces(after(human, "\n"));
        std::ranges::reverse(bases);
        std::ignore = steps.scratch().file("target.fa", human + ">mirrored\n" + bases + "\n>short\nACGT\n");
        steps.run("shards align --target $1/target.fa --informant $2/mouse.fa.gz --out $1/mouse");
        const std::string common = "--target $1/target.fa --method mars";
        QVERIFY(steps.run(fmt::format("shards decode {} {} --out -", common, steps.score(common, {"mouse"}, 3))) ==
                steps.run(fmt::format("genes predict {} --informant $2/mouse.fa.gz --out -", common)));
    }

    void filesThatDoNotBelongToTheRunAreRefused() {
        const Steps steps;
        const std::string common = "--target $2/human.fa.gz --method mars";
        const std::string decode = "shards decode --out - " + common;
        const std::string scores = steps.score(common, {}, 2);
        QVERIFY(steps.fails(decode + " --dna-scores $1/dna1", "no file holds the scores of DNA for shard 2/2"));
        QVERIFY(steps.fails(decode + scores + " $1/dna2", "holds the same shard as"));
        QVERIFY(steps.fails(decode + " --dna-scores $2/mouse.fa.gz", "is not a file that 'shards score-dna' writes"));
        QVERIFY(steps.fails("shards decode --out - --target $2/human.fa.gz" + scores, "but this run has"));
        QVERIFY(steps.fails("shards decode --out - --target $2/dog.fa.gz --method mars" + scores, "but this run has"));

        std::string bytes = contentOf(steps.path("dna2"));
        std::ignore = steps.scratch().file("dna2", bytes.substr(0, bytes.size() - 1));
        QVERIFY(steps.fails(decode + scores, "dna2: the file is damaged or cut short"));
        bytes.back() ^= 1;
        std::ignore = steps.scratch().file("dna2", bytes);
        QVERIFY(steps.fails(decode + scores, "dna2: the file is damaged or cut short"));
    }

    void joinedHitsAreThoseOfOneSearch() {
        const Steps steps;
        const std::string search = "events search --db $2/swissprot.dat.gz";
        steps.run("shards split --db $2/swissprot.dat.gz --shards 2 --out $1");
        steps.run(search + " --rejected --queries $1/1.tsv --out $1/a");
        steps.run(search + " --rejected --queries $1/2.tsv --out $1/b");
        QVERIFY(steps.run("shards join --hits $1/a $1/b --out -") == steps.run(search + " --rejected --all --out -"));

        steps.run(search + " --queries $1/2.tsv --out $1/b");
        QVERIFY(steps.fails("shards join --hits $1/a $1/b --out -", "but this run has"));
        QVERIFY(steps.fails("shards join --hits $1/1.tsv --out -", "is not a file that 'events search' writes"));
        QVERIFY(steps.fails("shards split --db $2/swissprot.dat.gz --shards 1000 --out $1", "ask for fewer"));
    }

    void aTableOfHitsBecomesTheQueueOfANewProject() {
        const Steps steps;
        const std::string header = "query_a\tquery_b\tcandidate_a\tcandidate_b\n";
        const std::string queue = "events queue --db $2/swissprot.dat.gz --hits $1/hits --out $1/new.spliceglass";
        std::ignore = steps.scratch().file("hits", header + "P35611-1\tP35611-2\tQ9QYC0-1\tnonsense\n");
        QVERIFY(steps.fails(queue, "hits:2: the database has no isoform 'nonsense'"));
        QVERIFY(!fs::exists(steps.path("new.spliceglass")));

        std::ignore = steps.scratch().file("hits", header + "P35611-1\tP35611-2\tQ9QYC0-1\tQ9QYC0-2\n");
        steps.run(queue);
        QVERIFY(steps.fails(queue, "a project is never replaced"));
        const project::Project made(steps.path("new.spliceglass"), project::Access::read);
        QCOMPARE(made.items().size(), 1U);
        QCOMPARE(made.items().front().otherSpecies, "Mus musculus");
        QVERIFY(fs::equivalent(made.inputs().at(0).path, exampleFile("swissprot.dat.gz")));
    }
};

QTEST_GUILESS_MAIN(ShardsTest)
#include "shards_test.moc"
