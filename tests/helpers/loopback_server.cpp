#include "tests/helpers/loopback_server.hpp"

#include <QTcpSocket>

namespace spliceglass::testing {

LoopbackServer::LoopbackServer() {
    server_.listen(QHostAddress::LocalHost);
    QObject::connect(&server_, &QTcpServer::newConnection, [this] {
        QTcpSocket* const socket = server_.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                return;
            }
            requests_ << QUrl::fromPercentEncoding(socket->readAll().split(' ').value(1));
            if (const QByteArray answer = answers_.isEmpty() ? QByteArray() : answers_.takeFirst(); !answer.isEmpty()) {
                socket->write(answer);
                socket->disconnectFromHost();
            }
        });
    });
}

void LoopbackServer::queue(const QByteArray& head, const QByteArray& body) {
    answers_ << (head.isEmpty() ? head
                                : "HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " +
                                      QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

QByteArray uniProtEntry(const QByteArray& accession) {
    return "ID   X   Reviewed;   5 AA.\nAC   " + accession + ";\nSQ   SEQUENCE\n     MKLEF\n//\n";
}

} // namespace spliceglass::testing
