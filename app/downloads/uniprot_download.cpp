#include "app/downloads/uniprot_download.hpp"

#include "core/support/catalogue.hpp"
#include "core/support/output_file.hpp"
#include "core/support/share.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <ostream>
#include <set>

namespace spliceglass::downloads {
namespace {

using namespace std::chrono_literals;

constexpr int mostAttempts = 5;
constexpr auto longestWait = 120s;
/// A page of 500 of the best studied proteins is a tenth of this.
constexpr qint64 largestPage = 512 << 20;

/// Inside quotes, the query language gives a meaning only to these two characters.
QString quoted(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString addressOf(const QString& term) {
    static const QRegularExpression accession(
        "^([OPQ][0-9][A-Z0-9]{3}[0-9]|[A-NR-Z][0-9](?:[A-Z][A-Z0-9]{2}[0-9]){1,2})(-\\d+)?$");
    static const QRegularExpression labelled("^(gene|taxon) ?: ?(.+)$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number("^\\d+$");
    if (const auto match = accession.match(term.toUpper()); match.hasMatch()) {
        return "/uniprotkb/" + match.captured(1) + ".txt";
    }
    const auto label = labelled.match(term);
    const QString value = label.hasMatch() ? label.captured(2) : term;
    const bool isNumber = number.match(value).hasMatch();
    const bool isTaxon = label.hasMatch() ? label.captured(1).toLower() == "taxon" : isNumber || value.contains(' ');
    const QString taxon = isNumber ? "taxonomy_id:" + value : "taxonomy_name:" + quoted(value);
    const QString query = "(" + (isTaxon ? taxon : "gene_exact:" + quoted(value)) + ") AND (reviewed:true)";
    return "/uniprotkb/search?format=txt&size=500&query=" + QUrl::toPercentEncoding(query);
}

/// Runs this thread's events until `done`, and watches for cancellation meanwhile.
void waitUntil(const std::function<bool()>& done, const Job& job) {
    QEventLoop loop;
    QTimer tick;
    tick.start(25ms);
    while (!done()) {
        job.throwIfCancelled();
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Retry-After holds seconds or a date.
std::chrono::milliseconds delayAfter(const QNetworkReply& reply, int attempt) {
    const QString header = reply.rawHeader("Retry-After").trimmed();
    if (const auto seconds = parseNumber<std::uint32_t>(header.toStdString())) {
        return std::chrono::seconds(*seconds);
    }
    const QDateTime when = QDateTime::fromString(QString(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    return when.isValid()
               ? std::chrono::milliseconds(std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(when)))
               : 250ms * (1 << attempt);
}

class Download {
public:
    Download(QString term, const DownloadSettings& settings, const Job& job)
        : term_(std::move(term)), settings_(settings), job_(job) {}

    void writeTo(std::ostream& out, QUrl page) {
        qint64 entries = 0;
        qint64 total = 0;
        for (std::set<QUrl> seen; !page.isEmpty();) {
            if (!seen.insert(page).second) {
                fail(msg::unexpectedAnswer);
            }
            job_.report({msg::downloading, term_.toStdString()}, shareOf(entries, total));
            const std::unique_ptr<QNetworkReply> reply = get(page);
            const QByteArray text = reply->readAll().trimmed();
            // A captive portal answers with a page of its own.
            if (!text.isEmpty() && !(text.startsWith("ID ") && text.endsWith("\n//"))) {
                fail(msg::unexpectedAnswer);
            }
            out << text.toStdString() << '\n';
            entries += text.count("\n//");
            total = std::max(total, reply->rawHeader("X-Total-Results").toLongLong());
            page = nextPage(*reply);
        }
        if (entries < std::max<qint64>(total, 1)) {
            fail(entries == 0 ? Message(msg::notInUniProt) : Message(msg::downloadIncomplete, entries, total));
        }
    }

private:
    [[noreturn]] void fail(const Message& message) const {
        throw Error(message, FilePlace{"UniProt, " + excerpt(term_.toStdString())});
    }

    std::unique_ptr<QNetworkReply> get(const QUrl& address) {
        QNetworkRequest request(address);
        request.setHeader(QNetworkRequest::UserAgentHeader,
                          QString::fromStdString("Spliceglass/" + std::string(version())));
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
        request.setMaximumRedirectsAllowed(5);
        request.setTransferTimeout(static_cast<int>(settings_.longestSilence.count()));
        // Qt takes a page that shrinks more than fortyfold for an attack, which sequences of paralogues can do.
        request.setDecompressedSafetyCheckThreshold(largestPage);
        for (int attempt = 1;; ++attempt) {
            std::unique_ptr<QNetworkReply> reply(network_.get(request));
            waitUntil([&] { return reply->isFinished() || reply->bytesAvailable() > largestPage; }, job_);
            const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            if (!reply->isFinished() || (reply->error() == QNetworkReply::NoError && status != 200)) {
                fail(msg::unexpectedAnswer);
            }
            if (reply->error() == QNetworkReply::NoError) {
                return reply;
            }
            const bool passing =
                status == 429 || status >= 500 || reply->error() == QNetworkReply::RemoteHostClosedError;
            const std::chrono::milliseconds delay = delayAfter(*reply, attempt);
            if (!passing || attempt == mostAttempts || delay > longestWait) {
                fail(reasonFor(*reply, status));
            }
            waitUntil([deadline = QDeadlineTimer(delay)] { return deadline.hasExpired(); }, job_);
        }
    }

    static Message reasonFor(const QNetworkReply& reply, int status) {
        if (status == 404 || status == 410) {
            return msg::notInUniProt;
        }
        if (reply.error() == QNetworkReply::OperationCanceledError) {
            return msg::serverSilent;
        }
        return status >= 400 ? Message(msg::serverRefused, status)
                             : Message(msg::cannotDownload, reply.errorString().toStdString());
    }

    [[nodiscard]] QUrl nextPage(const QNetworkReply& reply) const {
        static const QRegularExpression next(R"(<([^>]*)>\s*;\s*rel="?next)");
        const auto match = next.match(reply.rawHeader("Link"));
        const QUrl page = match.hasMatch() ? reply.url().resolved(QUrl(match.captured(1))) : QUrl();
        if (!page.isEmpty() &&
            (page.scheme() != settings_.server.scheme() || page.authority() != settings_.server.authority())) {
            fail(msg::unexpectedAnswer);
        }
        return page;
    }

    QString term_;
    const DownloadSettings& settings_;
    const Job& job_;
    QNetworkAccessManager network_;
};

} // namespace

std::filesystem::path fetchFromUniProt(const QString& term, const DownloadSettings& settings, const Job& job) {
    const QUrl address(settings.server.toString(QUrl::StripTrailingSlash) + addressOf(term.simplified()));
    std::filesystem::path path =
        settings.folder /
        (QCryptographicHash::hash(address.toEncoded(), QCryptographicHash::Sha256).toHex().left(24).toStdString() +
         ".txt");
    if (const QFileInfo cached(path); cached.exists() && !settings.refresh) {
        job.note({msg::fromCache, excerpt(term.toStdString()),
                  cached.lastModified().date().toString(Qt::ISODate).toStdString()});
        return path;
    }
    makeFolder(settings.folder);
    writeWhole(path, [&](std::ostream& out) { Download(term, settings, job).writeTo(out, address); });
    return path;
}

} // namespace spliceglass::downloads
