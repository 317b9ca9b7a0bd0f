// A small HTTP server on the loopback interface, which answers as a test tells it to.
#pragma once

#include <QTcpServer>
#include <QUrl>

namespace spliceglass::testing {

class LoopbackServer {
public:
    LoopbackServer();

    [[nodiscard]] QUrl url() const { return QString("http://127.0.0.1:%1").arg(server_.serverPort()); }

    /// Answers the next request. `head` is the status and any headers; without one, the server stays silent.
    void queue(const QByteArray& head, const QByteArray& body = {});

    /// The paths and queries that were asked for, decoded.
    [[nodiscard]] const QStringList& requests() const { return requests_; }

private:
    QTcpServer server_;
    QList<QByteArray> answers_;
    QStringList requests_;
};

/// A flat file with one entry of one protein.
[[nodiscard]] QByteArray uniProtEntry(const QByteArray& accession);

} // namespace spliceglass::testing
