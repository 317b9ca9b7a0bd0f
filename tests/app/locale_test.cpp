#include "app/window/genome_page.hpp"
#include "app/window/language.hpp"
#include "core/project/exports.hpp"
#include "core/support/output_file.hpp"
#include "tests/app/session.hpp"
#include "tests/helpers/program.hpp"

#include <QProcess>
#include <QSettings>

#include <clocale>
#include <numeric>
#include <sstream>

using namespace spliceglass;
using namespace spliceglass::widgets;
using namespace spliceglass::window;
using namespace spliceglass::testing;

namespace {

constexpr const char* pointLocale = "C.UTF-8";
constexpr const char* commaLocale = "es_ES.UTF-8";

/// For this process and those that it starts.
void useNumbersOf(const char* locale) {
    qputenv("LC_NUMERIC", locale);
    QLocale::setDefault(QLocale(locale));
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no job is running.
    QVERIFY(std::setlocale(LC_NUMERIC, locale) != nullptr);
}

using Files = std::map<std::string, std::string>;

Files filesIn(const fs::path& folder) {
    Files files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        // A project holds the paths of its inputs, and is compared by what can be read from it.
        if (entry.is_regular_file() && entry.path().extension() != projectExtension) {
            files[entry.path().lexically_relative(folder)] = contentOf(entry.path());
        }
    }
    return files;
}

void compare(const Files& one, const Files& other) {
    QCOMPARE(one.size(), other.size());
    for (const auto& [name, content] : one) {
        QVERIFY2(!content.empty() && content == other.at(name), name.c_str());
    }
}

void runCommands(const Scratch& scratch) {
    const std::vector<std::string> files{scratch.path(""), exampleFile("swissprot.dat.gz"), exampleFile("human.fa.gz"),
                                         exampleFile("dog.fa.gz"), exampleFile("refseq.gtf.gz")};
    for (const char* command : {
             "events search --db $2 --gene ADD1 --out $1hits.tsv",
             "events train --db $2 --pairs $1hits.tsv --out $1events.json",
             "events search --db $2 --gene ADD2 --model $1events.json --out $1hits.json",
             "figure --db $2 --query P35611-1,P35611-2 --out $1hit.svg",
             "genes align --target $3 --informant $4 --out $1dog.bedgraph",
             "genes train --target $3 --annotation $5 --informant $4 --method mars --out $1genes.json",
             "genes predict --target $3 --informant $4 --model $1genes.json --out $1genes.gtf",
             "genes analyse --target $3 --informant $4 --reference $5 --out $1analysis",
             "discover --target $3 --informant $4 --reference $5 --top 2 --out $1found",
         }) {
        const Run run = runProgram(files, command);
        QVERIFY2(run.status == 0, run.errors.c_str());
    }
}

/// Judges a hit and the predicted transcripts in the window, and exports them from the saved project.
Files curatedIn(const QString& code) {
    QSettings().clear();
    const Language language(code);
    const Scratch scratch;
    const fs::path path = scratch.path("p.spliceglass");
    Files files;
    {
        Session session;
        session.drop(scratch.file("depth.bedgraph", "chr16\t100\t50000\t12.5\n"));
        session.settle();
        const std::vector<Track>& tracks = session.find<TrackView>().scene()->tracks();
        const Track& depth = *std::ranges::find(tracks, TrackKind::values, &Track::kind);
        files["depth"] = fmt::format("{}", depth.values->means({0, {200, 300}}, 1).front());
        session.find<GenomePage>().exportTranscripts(scratch.path("genes.gtf"));
        for (const char* entry : {"The Shown &Gene", "The Predicted &Transcripts"}) {
            session.trigger(QCoreApplication::translate("Menus", entry));
        }
        files["score in the queue"] = session.cell("queue", 0, 1).toStdString();
        session.window.session().saveAs(path);
        session.settle();
    }
    project::Project saved(path, project::Access::edit);
    std::vector<std::size_t> all(saved.items().size());
    std::iota(all.begin(), all.end(), 0);
    saved.edit(all, [](std::size_t, project::Judgement& judgement) { judgement.own = {project::Verdict::accepted}; });
    for (const auto& [name, write] : std::initializer_list<std::pair<const char*, project::Export>>{
             {"verdicts.tsv", project::writeVerdicts},
             {"verdicts.json", project::writeVerdicts},
             {"accepted.gtf", project::writeAcceptedTranscripts}}) {
        std::ostringstream out;
        write(out, name, saved.curated());
        files[name] = out.str();
    }
    files["genes.gtf"] = contentOf(scratch.path("genes.gtf"));
    return files;
}

} // namespace

class LocaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Makes the locale, since few machines have it installed. Only its numbers are defined.
    void initTestCase() {
        const fs::path letters =
            locales_.file("letters", "<code_set_name> UTF-8\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
        const fs::path numbers = locales_.file(
            "numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3;3\nEND LC_NUMERIC\n");
        QProcess compiler;
        compiler.start("localedef",
                       {"-c", "-f", nameOf(letters), "-i", nameOf(numbers), nameOf(locales_.path(commaLocale))});
        QVERIFY(compiler.waitForFinished(-1));
        qputenv("LOCPATH", locales_.path("").c_str());
        qputenv("LANG", pointLocale);
        qunsetenv("LC_ALL");
        useNumbersOf(commaLocale);
        QCOMPARE(std::to_string(0.5), "0,500000");
        QCOMPARE(QLocale().toString(0.5), "0,5");
    }

    void commandsReadAndWriteTheSameUnderADecimalComma() {
        const Scratch withPoint;
        const Scratch withComma;
        useNumbersOf(pointLocale);
        runCommands(withPoint);
        useNumbersOf(commaLocale);
        runCommands(withComma);
        compare(filesIn(withPoint.path("")), filesIn(withComma.path("")));
    }

    void aSpanishWindowStoresAndExportsWhatAnEnglishOneDoes() {
        useNumbersOf(pointLocale);
        const Files english = curatedIn("en");
        QCOMPARE(english.at("depth"), "12.5");
        QVERIFY(contains(english.at("verdicts.tsv"), "\t0.") && contains(english.at("accepted.gtf"), "CDS"));
        useNumbersOf(commaLocale);
        compare(english, curatedIn("es"));
    }

private:
    Scratch locales_;
};

QTEST_MAIN(LocaleTest)
#include "locale_test.moc"
