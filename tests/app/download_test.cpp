#include "app/downloads/uniprot_download.hpp"
#include "core/formats/isoform_files.hpp"
#include "tests/helpers/fixtures.hpp"
#include "tests/helpers/loopback_server.hpp"

#include <QElapsedTimer>
#include <QTimer>

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

struct Setup {
    LoopbackServer server;
    Scratch cache;
    downloads::DownloadSettings settings{server.url(), cache.path("")};

    [[nodiscard]] std::size_t isoformsFor(const QString& term, const Job& job = {}) const {
        return readIsoformDatabase({{downloads::fetchFromUniProt(term, settings, job)}}, {}).isoforms().size();
    }
    [[nodiscard]] std::string errorFor(const QString& term) const {
        return errorOf([&] { std::ignore = isoformsFor(term); });
    }
};

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfTermMakesItsOwnQuery() {
        Setup setup;
        const QString search = "/uniprotkb/search?format=txt&size=500&query=(%1) AND (reviewed:true)";
        for (const auto& [term, request] :
             {std::pair<QString, QString>(" p14618-2 ", "/uniprotkb/P14618.txt"),
              {"PKM", search.arg("gene_exact:\"PKM\"")},
              {"9606", search.arg("taxonomy_id:9606")},
              {"Danio rerio", search.arg("taxonomy_name:\"Danio rerio\"")},
              {"taxon:Aves", search.arg("taxonomy_name:\"Aves\"")},
              {"gene:a\") OR (*&x", search.arg(QString("gene_exact:'a\\') OR (*&x'").replace('\'', '"'))}}) {
            setup.server.queue("200 OK", uniProtEntry("Q1"));
            QCOMPARE(setup.isoformsFor(term), 1U);
            QCOMPARE(setup.server.requests().back(), request);
        }
    }

    void pagesRedirectsAndRetryAfterAreFollowedAndTheResultIsCached() {
        Setup setup;
        setup.server.queue("303 See Other\r\nLocation: /moved");
        setup.server.queue("200 OK\r\nX-Total-Results: 2\r\nLink: <" + setup.server.url().toEncoded() +
                               "/next?fields=a,b&cursor=c>; rel=\"next\"",
                           uniProtEntry("Q1"));
        setup.server.queue("429 Too Many Requests\r\nRetry-After: 1");
        setup.server.queue("200 OK", uniProtEntry("Q2"));
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(setup.isoformsFor("PKM"), 2U);
        QVERIFY(clock.elapsed() >= 950);
        QCOMPARE(setup.server.requests().mid(1),
                 (QStringList{"/moved", "/next?fields=a,b&cursor=c", "/next?fields=a,b&cursor=c"}));

        QCOMPARE(setup.isoformsFor("PKM"), 2U);
        QCOMPARE(setup.server.requests().size(), 4);
        setup.settings.refresh = true;
        setup.server.queue("200 OK", uniProtEntry("Q1"));
        QCOMPARE(setup.isoformsFor("PKM"), 1U);
    }

    void aFailedDownloadSaysWhyAndCachesNothing() {
        Setup setup;
        const LoopbackServer other;
        const auto errorAfter = [&](const QByteArray& head, const QByteArray& body = {}) {
            setup.server.queue(head, body);
            return setup.errorFor("PKM");
        };
        QCOMPARE(errorAfter("404 Not Found"), "not_in_uni_prot@0");
        QCOMPARE(errorAfter("200 OK"), "not_in_uni_prot@0");
        QCOMPARE(errorAfter("200 OK", "<html>Log in</html>"), "unexpected_answer@0");
        QCOMPARE(errorAfter("200 OK\r\nX-Total-Results: 2", uniProtEntry("Q1")), "download_incomplete@0");
        QCOMPARE(errorAfter("503 Unavailable\r\nRetry-After: Fri, 01 Jan 2100 00:00:00 GMT"), "server_refused@0");
        QCOMPARE(errorAfter("200 OK\r\nLink: <" + other.url().toEncoded() + ">; rel=\"next\"", uniProtEntry("Q1")),
                 "unexpected_answer@0");
        QVERIFY(errorAfter("302 Found\r\nLocation: " + other.url().toEncoded()) != "no error");
        setup.settings.longestSilence = std::chrono::milliseconds(100);
        QCOMPARE(errorAfter({}), "server_silent@0");
        QVERIFY(other.requests().isEmpty());
        QCOMPARE(setup.cache.fileCount(), 0U);
    }

    void cancelEndsAWait() {
        Setup setup;
        setup.server.queue("429 Too Many Requests\r\nRetry-After: 100");
        std::stop_source stop;
        QTimer::singleShot(100, [&] { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = setup.isoformsFor("PKM", {stop.get_token()}));
        QCOMPARE(setup.cache.fileCount(), 0U);
    }
};

QTEST_MAIN(DownloadTest)
#include "download_test.moc"
