#include "core/project/project.hpp"
#include "core/support/output_file.hpp"
#include "tests/helpers/example_queue.hpp"
#include "tests/helpers/fixtures.hpp"

#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

using namespace spliceglass::project;

void decide(Project& open, std::size_t item, Verdict verdict, std::string_view note = "") {
    open.edit({&item, 1}, [&](std::size_t, Judgement& judgement) {
        judgement.decide(verdict);
        judgement.own.note = note;
    });
}

/// A closed project with the example's items, the first of them accepted.
fs::path judgedProject(const Scratch& scratch, const std::string& name = "p.spliceglass") {
    Project open(scratch.path(name), Access::create);
    open.add(exampleItems());
    decide(open, 0, Verdict::accepted, awkwardNote);
    return open.path();
}

std::string errorOnOpening(const fs::path& path) {
    return errorOf([&] { const Project open(path, Access::edit); });
}

/// Runs `check` in a process of its own, which may change its limits or its user.
bool holdsInChild(const std::function<bool()>& check) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(check() ? 0 : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

[[noreturn]] void editForEver(const fs::path& path, int acknowledgements) {
    Project open(path, Access::edit);
    for (std::int64_t number = std::stoll(open.judgementOf(1).own.note) + 1;; ++number) {
        open.edit(std::array<std::size_t, 2>{1, 2},
                  [&](std::size_t, Judgement& judgement) { judgement.own.note = std::to_string(number); });
        std::ignore = write(acknowledgements, &number, sizeof number);
    }
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noAcknowledgedEditIsLostWhenTheProcessIsKilled() {
        const Scratch scratch;
        const fs::path path = judgedProject(scratch);
        {
            Project open(path, Access::edit);
            decide(open, 1, Verdict::unsure, "0");
            decide(open, 2, Verdict::unsure, "0");
        }
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            if (child == 0) {
                editForEver(path, ends[1]);
            }
            close(ends[1]);
            std::int64_t acknowledged = 0;
            QVERIFY(read(ends[0], &acknowledged, sizeof acknowledged) > 0);
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(4000)));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            while (read(ends[0], &acknowledged, sizeof acknowledged) > 0) {
            }
            close(ends[0]);

            Project open(path, Access::edit);
            const std::int64_t stored = std::stoll(open.judgementOf(1).own.note);
            QVERIFY(stored == acknowledged || stored == acknowledged + 1);
            QCOMPARE(open.judgementOf(2).own.note, std::to_string(stored));
            open.undo();
            QCOMPARE(open.judgementOf(1).own.note, std::to_string(stored - 1));
            QCOMPARE(open.judgementOf(0).own.note, awkwardNote);
        }
    }

    void anySequenceOfEditsIsUndoneAndRedoneAcrossRestarts() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Scratch scratch;
            Random random(seed);
            auto open = std::make_unique<Project>(scratch.path("p.spliceglass"), Access::create);
            open->add(exampleItems());
            std::vector<std::map<std::size_t, Judgement>> states(1);
            std::size_t at = 0;
            for (int step = 0; step < 40; ++step) {
                const std::size_t action = random.below(8);
                if (action == 0) {
                    open.reset();
                    open = std::make_unique<Project>(scratch.path("p.spliceglass"), Access::edit);
                } else if (action == 1) {
                    at -= open->undo().empty() ? 0 : 1;
                } else if (action == 2) {
                    at += open->redo().empty() ? 0 : 1;
                } else {
                    const bool joins = action == 3 && at > 0 && at + 1 == states.size();
                    const auto change = [&](std::size_t, Judgement& judgement) {
                        judgement.transfers.push_back({{.text = randomLetters(random, aminoAcids, 3)}});
                        judgement.decide(static_cast<Verdict>(random.below(4)));
                        judgement.own.note += 'x';
                    };
                    open->edit(std::array{random.below(3), random.below(3)}, change,
                               action == 3 ? Project::Step::continued : Project::Step::own);
                    at += joins ? 0 : 1;
                    states.resize(at + 1);
                    states[at] = open->judgements();
                }
                QVERIFY(open->judgements() == states[at]);
            }
            for (; open->canUndo(); --at) {
                open->undo();
            }
            QCOMPARE(at, 0U);
            QVERIFY(open->judgements().empty());
        }
    }

    void aFullDiskLosesNothing() {
        const Scratch scratch;
        const fs::path path = judgedProject(scratch);
        QVERIFY(holdsInChild([&] {
            Project open(path, Access::edit);
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{fs::file_size(path), fs::file_size(path)};
            setrlimit(RLIMIT_FSIZE, &limit);
            return errorOf([&] { decide(open, 0, Verdict::rejected, std::string(1 << 20, 'x')); }) ==
                       "project_not_stored@0" &&
                   open.judgementOf(0).own.verdict == Verdict::accepted;
        }));
        QCOMPARE(Project(path, Access::edit).judgementOf(0).own.note, awkwardNote);
    }

    void aReadOnlyFolderIsNamedAndCanStillBeRead() {
        const Scratch scratch;
        const fs::path path = judgedProject(scratch);
        fs::permissions(path, fs::perms(0666));
        fs::permissions(path.parent_path(), fs::perms(0555));
        const bool holds = holdsInChild([&] {
            constexpr uid_t nobody = 65534; // Root may write anywhere.
            return (getuid() != 0 || setuid(nobody) == 0) && errorOnOpening(path) == "project_read_only@0" &&
                   Project(path, Access::read).judgementOf(0).own.note == awkwardNote;
        });
        fs::permissions(path.parent_path(), fs::perms::owner_all);
        QVERIFY(holds);
    }

    void aSecondInstanceIsRefusedAndACopyOfTheOpenFileIsWhole() {
        const Scratch scratch;
        Project open(judgedProject(scratch), Access::edit);
        QCOMPARE(errorOnOpening(open.path()), "project_in_use@0");
        decide(open, 1, Verdict::rejected);
        fs::copy_file(open.path(), scratch.path("mailed.spliceglass"));
        QVERIFY(Project(scratch.path("mailed.spliceglass"), Access::edit).judgements() == open.judgements());
        QCOMPARE(open.judgements().size(), 2U);
    }

    void damagedNewerAndForeignFilesAreNamedAndLeftAlone() {
        const Scratch scratch;
        const std::string sound = contentOf(judgedProject(scratch));
        constexpr std::size_t versionByte = 63;
        constexpr std::size_t page = 4096;
        for (const auto& [bytes, expected] :
             {std::pair(sound.substr(0, sound.size() / 2), "project_damaged@0"),
              std::pair(std::string(sound).replace(2 * page, page, page, 'x'), "project_damaged@0"),
              std::pair(std::string(sound).replace(versionByte, 1, "\x02"), "project_too_new@0"),
              std::pair(std::string(">a\nMKLEF\n"), "not_a_project@0"), std::pair(std::string(), "not_a_project@0")}) {
            const fs::path path = scratch.file("bad.spliceglass", bytes);
            QCOMPARE(errorOnOpening(path), expected);
            QVERIFY(contentOf(path) == bytes);
        }
    }

    void nothingReplacesAProject() {
        const Scratch scratch;
        const fs::path path = judgedProject(scratch);
        const std::string before = contentOf(path);
        QCOMPARE(errorOf([&] { const Project again(path, Access::create); }), "project_exists@0");
        QCOMPARE(errorOf([&] { Project(scratch.path("other.spliceglass"), Access::create).saveCopy(path); }),
                 "project_exists@0");
        QCOMPARE(errorOf([&] { writeWhole(path, [](std::ostream&) {}); }), "project_exists@0");
        QVERIFY(contentOf(path) == before);
    }

    void inputsFollowAMovedFolderAndACopy() {
        const Scratch scratch;
        fs::create_directory(scratch.path("old"));
        Project(scratch.path("old/p.spliceglass"), Access::create)
            .setInputs({{InputRole::isoforms, scratch.path("old/data/db.fa"), "", "abc"}});
        fs::rename(scratch.path("old"), scratch.path("new"));
        Project(scratch.path("new/p.spliceglass"), Access::edit).saveCopy(scratch.path("copy.spliceglass"));
        const std::vector<Input> expected{{InputRole::isoforms, scratch.path("new/data/db.fa"), "", "abc"}};
        QVERIFY(Project(scratch.path("copy.spliceglass"), Access::read).inputs() == expected);
    }

    void aNewSearchKeepsWhatWasJudgedAndANewReleaseMarksIt() {
        const Scratch scratch;
        Project open(judgedProject(scratch), Access::edit);
        std::vector<NewItem> again = exampleItems();
        std::ranges::for_each(again, [](NewItem& one) { one.item.score = 0.25; });
        open.add(again);
        QCOMPARE(open.items().size(), again.size());
        QVERIFY(open.items()[0].score == exampleItems()[0].item.score && open.items()[1].score == 0.25);
        QCOMPARE(open.markChangedSequences({{0}}, exampleDatabase().isoforms()), 0U);
        QCOMPARE(open.markChangedSequences({{0}}, databaseOf(">P35611-1 GN=ADD1\nMKLEF\n")), 1U);
        QVERIFY(open.items()[0].sequenceChanged && open.judgementOf(0).own.verdict == Verdict::accepted);
        QCOMPARE(std::get<PairEvidence>(open.evidenceOf(0)).query.event.a.residues.size(), 737U);
    }

    void mergingKeepsBothSidesAndShowsDisagreements() {
        const Scratch scratch;
        Project ours(judgedProject(scratch), Access::edit);
        Project theirs(scratch.path("theirs.spliceglass"), Access::create);
        theirs.add(std::vector{placeItem("chr1:1-9"), exampleItems()[1], exampleItems()[0]});
        decide(theirs, 0, Verdict::unsure);
        decide(theirs, 1, Verdict::accepted);
        decide(theirs, 2, Verdict::rejected, "another exon");
        const auto before = ours.judgements();
        QCOMPARE(ours.merge(theirs), 1U);
        QVERIFY(ours.judgementOf(0).own.verdict == Verdict::accepted &&
                ours.judgementOf(1).own.verdict == Verdict::accepted);
        QCOMPARE(ours.judgementOf(0).colleagues.at(0).note, "another exon");
        QCOMPARE(ours.items().back().gene, "chr1:1-9");
        decide(ours, 0, Verdict::accepted);
        QCOMPARE(ours.merge(theirs), 0U);
        ours.undo();
        ours.undo();
        QVERIFY(ours.judgements() == before && !ours.isListed(ours.items().size() - 1));
    }

    void aProjectOfFormat1OpensWhole() {
        const Scratch scratch;
        Project open(scratch.file("old.spliceglass", contentOf(sourceFile("tests/core/project/format1.spliceglass"))),
                     Access::edit);
        const std::vector<Curated> all = open.curated();
        QCOMPARE(all.size(), 3U);
        const Judgement expected{
            {Verdict::accepted, std::string(awkwardNote), {"brain"}, {"PubMed:1"}, "curator", "2027-01-02T12:00:00Z"},
            true,
            {{{620, 737}, {620, 631}}},
            {},
            {{{Statement::Kind::site, "Zinc", "Q63028-1", Interval{4, 5}, {"ECO:0000269"}},
              "P35611-1",
              Interval{4, 5}}},
            {{Verdict::rejected}},
            true};
        QVERIFY(all[0].judgement == expected);
        const auto& pair = std::get<PairEvidence>(all[0].evidence);
        QCOMPARE(pair.candidate.species, "Rattus norvegicus");
        QCOMPARE(pair.candidate.event.b.residues.size(), 631U);
        QVERIFY(all[0].item.score == pair.judged.vote.value_or(events::Vote()).mean() &&
                pair.judged.links.at(0).kind == events::LinkKind::same);
        QVERIFY(!pair.known.statements.empty() && pair.provenance.at(1).value == "refined");
        QCOMPARE(std::get<TranscriptEvidence>(all[1].evidence).protein, "MK");
        QCOMPARE(all[2].item.gene, "chr1:1-9");
        QVERIFY(open.inputs() ==
                (std::vector<Input>{{InputRole::informant, scratch.path("mouse.fa"), "mouse", "abc"}}));
        QCOMPARE(open.setting("item"), "0");
        open.redo();
        QCOMPARE(open.judgementOf(1).own.note, "undone");
        while (open.canUndo()) {
            open.undo();
        }
        QVERIFY(open.judgements().empty());
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
