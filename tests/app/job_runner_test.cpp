#include "app/window/job_runner.hpp"
#include "core/events/hit_table.hpp"
#include "core/genes/evidence_files.hpp"
#include "core/genes/prediction.hpp"
#include "tests/app/qt_handovers.hpp"
#include "tests/helpers/example_queue.hpp"
#include "tests/helpers/toy_gene.hpp"

#include <QThread>

#include <sstream>

using namespace spliceglass;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

using Work = std::function<std::string(const Job&)>;

/// Real work of core on shared inputs, as the window's pages start it. Each gives its result as text.
class Workshop {
public:
    Workshop() {
        Random random(1);
        const ToyGene gene(random);
        files_ = {scratch_.file("target.fa", ">s\n" + gene.dna + "\n"),
                  {{"relative", scratch_.file("relative.fa", ">r\n" + gene.relative(random, 0.2) + "\n")}}};
        evidence_ = genes::gatherEvidence(files_, "", {});
    }

    [[nodiscard]] std::vector<Work> all() {
        return {
            std::bind_front(&Workshop::search, this, "P35611-1", "P35611-2"),
            std::bind_front(&Workshop::search, this, "P35612-1", "P35612-2"),
            std::bind_front(&Workshop::predict, this, genes::Method::joint),
            std::bind_front(&Workshop::predict, this, genes::Method::mars),
            [this](const Job& job) {
                std::ostringstream out;
                genes::writeEvidence(out, "aligned.maf", genes::gatherEvidence(files_, "", job));
                return out.str();
            },
            [](const Job& job) {
                return std::to_string(
                    readIsoformDatabase(std::vector{exampleFile("swissprot.dat.gz")}, job).isoforms().size());
            },
        };
    }

    [[nodiscard]] std::string failToRead(const Job& job) const {
        return std::to_string(readIsoformDatabase(std::vector{scratch_.path("absent")}, job).isoforms().size());
    }

private:
    [[nodiscard]] std::string search(const char* a, const char* b, const Job& job) const {
        const IsoformDatabase& isoforms = database_.isoforms();
        std::ostringstream out;
        events::HitWriter(out, "hits.tsv", isoforms, Provenance())
            .write(events::searchEvent(database_, {isoforms.find(a), isoforms.find(b)}, ensemble_, {}, job));
        return out.str();
    }

    [[nodiscard]] std::string predict(genes::Method method, const Job& job) {
        genes::PredictionOptions options;
        options.method = method;
        std::string ids = genes::nameOf(method);
        for (const Transcript& transcript :
             genes::predictGenes(evidence_, model_, options, job, &kept_).transcripts()) {
            ids += " " + transcript.id;
        }
        return ids;
    }

    Scratch scratch_;
    const events::IndexedDatabase& database_ = exampleDatabase();
    events::Ensemble ensemble_ = events::loadEnsemble(std::nullopt, std::nullopt, {});
    genes::GeneModel model_ = genes::loadGeneModel({}, {});
    genes::GenomeFiles files_;
    genes::Evidence evidence_;
    genes::KeptScores kept_;
};

/// What the runner owes each job, kept beside what it does.
struct Ledger {
    std::map<JobSlot, std::size_t> current;
    std::size_t started = 0;
    std::size_t replaced = 0;
    std::size_t delivered = 0;
    std::size_t abandoned = 0;
    std::size_t cancelled = 0;
    std::size_t failed = 0;

    std::size_t open(JobSlot slot) {
        replaced += current.count(slot);
        return current[slot] = started++;
    }

    /// Only the slot's newest job may be heard of, once, and on the window's thread.
    void close(JobSlot slot, std::size_t job) {
        QCOMPARE(QThread::currentThread(), QCoreApplication::instance()->thread());
        QVERIFY(current.contains(slot) && current.at(slot) == job);
        current.erase(slot);
    }
};

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hundredsOfJobsAreStartedCancelledAndReplacedAtRandom() {
        constexpr std::size_t jobCount = 600;
        constexpr std::array usedSlots{JobSlot::database, JobSlot::search, JobSlot::genome, JobSlot::discovery};
        std::vector<std::string> expected;
        std::ranges::transform(Workshop().all(), std::back_inserter(expected),
                               [](const Work& work) { return work({}); });
        Workshop workshop;
        std::vector<Work> works = workshop.all();
        works.emplace_back(std::bind_front(&Workshop::failToRead, &workshop));

        Ledger ledger;
        JobRunner runner;
        connect(&runner, &JobRunner::failed, this, [&](const QString& error) {
            QVERIFY2(error.contains("absent: cannot be read"), qPrintable(error));
            ++ledger.failed;
        });
        const auto start = [&](JobSlot slot, std::size_t kind) {
            const std::size_t job = ledger.open(slot);
            runner.start(
                slot, works[kind],
                [&, slot, job, kind](const std::string& result) {
                    ++ledger.delivered;
                    ledger.close(slot, job);
                    QCOMPARE(result, expected.at(kind));
                },
                [&, slot, job] {
                    ++ledger.abandoned;
                    ledger.close(slot, job);
                });
        };
        const auto waitUntil = [](const auto& condition) { return QTest::qWaitFor(condition, 300'000); };

        Random random(11);
        while (ledger.started < jobCount) {
            const JobSlot slot = usedSlots.at(random.below(usedSlots.size()));
            const std::size_t dice = random.below(100);
            if (dice < 55) {
                start(slot, random.below(works.size()));
            } else if (dice < 70) {
                ledger.cancelled += ledger.current.count(slot);
                runner.cancel(slot);
            } else if (dice < 73) {
                ledger.cancelled += ledger.current.size();
                runner.cancelAll();
            } else if (dice < 90) {
                QTest::qWait(static_cast<int>(random.below(5)));
            } else {
                QVERIFY(waitUntil([&] { return !ledger.current.contains(slot); }));
            }
            QCOMPARE(runner.isBusy(), !ledger.current.empty());
        }
        // What the cancelled jobs left in the shared caches must not change a later result.
        for (std::size_t kind = 0; kind < works.size(); ++kind) {
            start(JobSlot::training, kind);
            QVERIFY(waitUntil([&] { return !runner.isBusy(); }));
        }
        QVERIFY(waitUntil([&] { return !runner.hasThreadsAtWork(); }));

        qInfo("%zu jobs: %zu delivered, %zu replaced, %zu cancelled, %zu failed", ledger.started, ledger.delivered,
              ledger.replaced, ledger.cancelled, ledger.failed);
        QCOMPARE(ledger.abandoned, ledger.cancelled + ledger.failed);
        QCOMPARE(ledger.delivered + ledger.replaced + ledger.abandoned, ledger.started);
        QVERIFY(std::min({ledger.delivered, ledger.replaced, ledger.cancelled, ledger.failed}) > 0);
    }

    void aRunnerThatEndsInMidWorkDeliversNothing() {
        Workshop workshop;
        const std::vector<Work> works = workshop.all();
        int heard = 0;
        for (int round = 0; round < 10; ++round) {
            JobRunner runner;
            for (std::size_t kind = 0; kind < works.size(); ++kind) {
                runner.start(static_cast<JobSlot>(kind), works[kind], [&](const std::string&) { ++heard; });
            }
            QThread::msleep(round);
        }
        QCoreApplication::processEvents();
        QCOMPARE(heard, 0);
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
