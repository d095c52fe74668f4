#include "bench/bench.h"
#include "bench/programs.h"

#include <QJsonDocument>
#include <QProcess>

namespace sitewalk::bench {
namespace {

// The session of a coding assistant with sitewalk-cli mcp.
class AssistantSession {
public:
    explicit AssistantSession(const QString& project)
    {
        m_server.start(SITEWALK_CLI, {"mcp", project});
        // So that the first tool is not charged with the program's start.
        ask("tools/list", {});
    }

    ~AssistantSession()
    {
        m_server.closeWriteChannel();
        m_server.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(AssistantSession)

    void timeTool(const QString& label, const QString& tool, const QJsonObject& arguments = {})
    {
        printFigure("mcp, " + label, secondsOf([&] { ask("tools/call", {{"name", tool}, {"arguments", arguments}}); }),
                    "s");
    }

private:
    void ask(const QString& method, QJsonObject parameters)
    {
        parameters["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", "2026-07-28"},
                                          {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
        const QJsonObject request{{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", parameters}};
        m_server.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
        while (!m_server.canReadLine()) {
            if (!m_server.waitForReadyRead(-1))
                throw Failure("sitewalk-cli mcp has ended: " + m_server.readAllStandardError());
        }
        const QByteArray line = m_server.readLine();
        const QJsonValue result = QJsonDocument::fromJson(line)["result"];
        if (!result.isObject() || result["isError"].toBool())
            throw Failure("sitewalk-cli mcp answered: " + line);
    }

    QProcess m_server;
    int m_lastId = 0;
};

} // namespace

void benchExports(const Order& order)
{
    const QString& project = order.project;
    for (const QString report : {"urls", "ai-summary", "ai-access"})
        timeTable("export " + report, {"export", project, report});
    timeTable("robots --wish cite-only --what-if", {"robots", "--wish", "cite-only", "--what-if", project});
    for (const QString format : {"html", "pdf"})
        printUsage("client report as " + format.toUpper(),
                   runCli({"report", project, "--output", order.scratch.filePath("report." + format)}).usage);

    AssistantSession session(project);
    session.timeTool("summary", "summary");
    session.timeTool("causes", "causes");
    session.timeTool("ticket", "ticket", {{"cause", 1}});
    session.timeTool("url", "url", {{"url", "/"}});
    session.timeTool("the first rows of urls", "query", {{"report", "urls"}});
    session.timeTool("the first rows of links", "query", {{"report", "links"}});
}

} // namespace sitewalk::bench
