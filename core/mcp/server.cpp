#include "mcp/server.h"

#include "base/ids.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk::mcp {
namespace {

constexpr auto statelessVersion = "2026-07-28";
constexpr auto versionKey = "io.modelcontextprotocol/protocolVersion";
constexpr auto capabilitiesKey = "io.modelcontextprotocol/clientCapabilities";
constexpr int millisecondsFresh = 3'600'000; // The tools never change while it runs.

// The newest first.
QStringList handshakeVersions()
{
    return {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

QJsonArray allVersions()
{
    return QJsonArray::fromStringList(QStringList{statelessVersion} + handshakeVersions());
}

QJsonObject serverInfo()
{
    return {{"name", "sitewalk"}, {"title", "Sitewalk"}, {"version", SITEWALK_VERSION}};
}

} // namespace

Server::Server(std::vector<Tool> tools, QString instructions, std::function<void(const QByteArray&)> send,
               Cancel cancel)
    : m_tools(std::move(tools)),
      m_instructions(std::move(instructions)),
      m_send(std::move(send)),
      m_cancel(std::move(cancel))
{
    m_worker.setMaxThreadCount(1);
}

Server::~Server()
{
    if (!m_cancel.requested())
        receive("\n");
    m_worker.waitForDone();
}

void Server::receive(const QByteArray& bytes)
{
    const QByteArrayList parts = bytes.split('\n');
    for (const QByteArray& part : parts) {
        if (!m_isSkippingLine)
            m_unread += part;
        if (m_unread.size() > longestMessage) {
            m_unread.clear();
            m_isSkippingLine = true;
            refuse({}, Code::NoRequest, QString("A message may have at most %1 bytes.").arg(longestMessage));
        }
        if (&part != &parts.last()) {
            m_isSkippingLine = false;
            takeLine(std::exchange(m_unread, {}).trimmed());
        }
    }
}

void Server::takeLine(const QByteArray& line)
{
    if (line.isEmpty())
        return;
    QJsonParseError problem;
    const QJsonObject message = QJsonDocument::fromJson(line, &problem).object();
    Request request{message["id"], message["method"].toString(), message["params"].toObject()};
    const bool hasId = request.id.isString() || request.id.isDouble();
    if (problem.error != QJsonParseError::NoError) {
        refuse({}, Code::NotJson, "The line is not JSON: " + problem.errorString() + '.');
    } else if (message.contains("result") || message.contains("error")) {
        return; // It asks the client nothing.
    } else if (message["jsonrpc"] != "2.0" || request.method.isEmpty() || (!hasId && message.contains("id"))) {
        refuse(hasId ? request.id : QJsonValue(), Code::NoRequest,
               "A message is one JSON-RPC 2.0 object with a method.");
    } else if (!hasId) {
        if (request.method == "notifications/cancelled")
            cancelCall(request.parameters.value("requestId"));
    } else if (checkVersion(request)) {
        dispatch(request);
    }
}

bool Server::checkVersion(Request& request)
{
    const QJsonObject meta = request.parameters.value("_meta").toObject();
    request.isStateless = meta.contains(versionKey) && request.method != "initialize";
    if (request.isStateless && !allVersions().contains(meta[versionKey]))
        refuse(request.id, Code::UnknownVersion, "Unsupported protocol version",
               QJsonObject{{"supported", allVersions()}, {"requested", meta[versionKey]}});
    else if (request.isStateless ? meta[capabilitiesKey].isObject()
                                 : m_isInitialised || request.method == "initialize" || request.method == "ping")
        return true;
    else
        refuse(request.id, Code::BadParameters,
               QString("Give %1 and %2 in _meta, or send initialize first.").arg(versionKey, capabilitiesKey));
    return false;
}

void Server::dispatch(const Request& request)
{
    const QJsonObject capabilities{{"tools", QJsonObject()}};
    const auto cacheable = [&](QJsonObject result) {
        if (request.isStateless) {
            result["ttlMs"] = millisecondsFresh;
            result["cacheScope"] = "private";
        }
        return result;
    };
    if (request.method == "initialize") {
        const QString wanted = request.parameters["protocolVersion"].toString();
        m_isInitialised = true;
        reply(request,
              {{"protocolVersion", handshakeVersions().contains(wanted) ? wanted : handshakeVersions().constFirst()},
               {"capabilities", capabilities},
               {"serverInfo", serverInfo()},
               {"instructions", m_instructions}});
    } else if (request.method == "server/discover") {
        reply(request, cacheable({{"supportedVersions", allVersions()},
                                  {"capabilities", capabilities},
                                  {"instructions", m_instructions}}));
    } else if (request.method == "ping") {
        reply(request, {});
    } else if (request.method == "tools/list") {
        QJsonArray definitions;
        for (const Tool& tool : m_tools)
            definitions << tool.definition();
        reply(request, cacheable({{"tools", definitions}}));
    } else if (request.method == "tools/call") {
        callTool(request);
    } else {
        refuse(request.id, Code::NoSuchMethod,
               "The methods are: server/discover, initialize, ping, tools/list, tools/call.");
    }
}

void Server::callTool(const Request& request)
{
    const QString name = request.parameters["name"].toString();
    const QJsonValue given = request.parameters["arguments"];
    const auto tool = std::ranges::find(m_tools, name, &Tool::name);
    if (tool == m_tools.end()) {
        QStringList names;
        for (const Tool& known : m_tools)
            names << known.name;
        refuse(request.id, Code::BadParameters,
               QString("There is no tool “%1”. The tools are: %2.").arg(name.left(100), names.join(", ")));
        return;
    }
    if (!given.isObject() && !given.isUndefined() && !given.isNull()) {
        refuse(request.id, Code::BadParameters, "The arguments must be an object.");
        return;
    }
    const std::scoped_lock lock(m_mutex);
    const auto call = m_calls.insert(m_calls.end(), {request.id, m_cancel.child()});
    m_worker.start([this, request, tool, call, given] {
        const auto arguments =
            call->cancel.requested() ? Cancel::error() : Arguments::check(given.toObject(), tool->parameters);
        const auto result = arguments ? tool->run(*arguments, call->cancel) : arguments.error();
        const Answer answer = result ? *result : Answer{.said = result.error().message, .isError = true};
        if (!call->cancel.requested())
            reply(request, {{"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", answer.text()}}}},
                            {"isError", answer.isError}});
        const std::scoped_lock ending(m_mutex);
        m_calls.erase(call);
    });
}

void Server::cancelCall(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto call = std::ranges::find(m_calls, id, &Call::id); call != m_calls.end())
        call->cancel.request();
}

void Server::reply(const Request& request, QJsonObject result)
{
    if (request.isStateless) {
        result["resultType"] = "complete";
        result["_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", serverInfo()}};
    }
    send({{"id", request.id}, {"result", result}});
}

void Server::refuse(const QJsonValue& id, Code code, const QString& message, const QJsonValue& data)
{
    QJsonObject error{{"code", raw(code)}, {"message", message}};
    error.insert("data", data);
    QJsonObject whole{{"error", error}};
    if (!id.isNull())
        whole["id"] = id;
    send(whole);
}

void Server::send(QJsonObject message)
{
    message["jsonrpc"] = "2.0";
    const std::scoped_lock lock(m_mutex);
    m_send(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace sitewalk::mcp
