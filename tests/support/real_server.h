#pragma once

#include "support/fixture.h"

#include <QProcess>

namespace sitewalk::test {

// Debian's nginx or Apache on loopback. It serves the fixture's folder, and logs to access.log in it.
class RealServer {
public:
    enum class Kind { Nginx, Apache };

    enum class Routing {
        Static,          // With index files and an error page.
        FrontController, // As with WordPress, index.php answers for whatever is no file.
        None,            // The rules are all that it has.
    };

    RealServer(Kind kind, const Fixture& fixture);
    ~RealServer();
    Q_DISABLE_COPY_MOVE(RealServer)

    // True in CI, where a missing server has to fail the test.
    bool isAvailable() const;
    QString origin() const { return "http://127.0.0.1:" + QString::number(m_port); }
    // The rules go into the server block, or into .htaccess, and nginx's maps before that block. False if it does not
    // come up. It may be started again with other rules.
    bool start(const QString& rules, Routing routing = Routing::Static, const QString& maps = {});
    // The status, then any Location.
    QByteArray ask(const QByteArray& target, const QByteArray& agent = "Mozilla/5.0",
                   const QByteArray& host = "127.0.0.1") const;

private:
    void stop();

    Kind m_kind;
    const Fixture& m_fixture;
    QString m_program;
    quint16 m_port;
    QProcess m_process;
};

// The data of a test that runs with each.
void addRealServerRows();
// The same, with each way of routing too.
void addRoutedServerRows();

} // namespace sitewalk::test
