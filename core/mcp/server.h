#pragma once

#include "mcp/tool.h"

#include <QThreadPool>

#include <list>
#include <mutex>

namespace sitewalk::mcp {

// The Model Context Protocol, a message a line. It speaks revision 2026-07-28, in which each request names its version,
// and the earlier ones that begin with "initialize". Tools run one after the other, on a thread of their own.
class Server {
public:
    static constexpr qsizetype longestMessage = 1 << 20;

    // send is called on either thread, but never on two at once. A cancel ends all calls.
    Server(std::vector<Tool> tools, QString instructions, std::function<void(const QByteArray& line)> send,
           Cancel cancel);
    // It waits until each call has been answered.
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    // Any part of the input.
    void receive(const QByteArray& bytes);

private:
    enum class Code {
        NotJson = -32700,
        NoRequest = -32600,
        NoSuchMethod = -32601,
        BadParameters = -32602,
        UnknownVersion = -32022
    };

    struct Request {
        QJsonValue id;
        QString method;
        QJsonObject parameters;
        bool isStateless = false;
    };
    struct Call {
        QJsonValue id;
        Cancel cancel;
    };

    void takeLine(const QByteArray& line);
    bool checkVersion(Request& request);
    void dispatch(const Request& request);
    void callTool(const Request& request);
    void cancelCall(const QJsonValue& id);
    void reply(const Request& request, QJsonObject result);
    void refuse(const QJsonValue& id, Code code, const QString& message,
                const QJsonValue& data = QJsonValue::Undefined);
    void send(QJsonObject message);

    const std::vector<Tool> m_tools;
    const QString m_instructions;
    const std::function<void(const QByteArray&)> m_send;
    const Cancel m_cancel;
    QByteArray m_unread;
    bool m_isSkippingLine = false;
    bool m_isInitialised = false;
    std::mutex m_mutex; // For m_send and m_calls.
    std::list<Call> m_calls;
    QThreadPool m_worker;
};

} // namespace sitewalk::mcp
