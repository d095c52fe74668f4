#include "platform/launch_agent.h"

#include "base/files.h"
#include "base/tr.h"
#include "platform/system_tool.h"
#include "platform/user_timer.h"

#include <QFile>
#include <QXmlStreamWriter>

namespace sitewalk {
namespace {

constexpr auto agentLabel = "org.sitewalk.Sitewalk.schedules";

QByteArray propertyListOf(const QStringList& command, const QMap<QString, QString>& variables)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto entry = [&xml](const QString& key, const QString& type, const QString& value) {
        xml.writeTextElement("key", key);
        xml.writeTextElement(type, value);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("plist");
    xml.writeAttribute("version", "1.0");
    xml.writeStartElement("dict");
    entry("Label", "string", agentLabel);
    entry("StartInterval", "integer", QString::number(std::chrono::seconds(userTimerInterval).count()));
    entry("Nice", "integer", "10");
    xml.writeTextElement("key", "ProgramArguments");
    xml.writeStartElement("array");
    for (const QString& word : command)
        xml.writeTextElement("string", word);
    xml.writeEndElement();
    xml.writeTextElement("key", "EnvironmentVariables");
    xml.writeStartElement("dict");
    for (const auto& [name, value] : variables.asKeyValueRange())
        entry(name, "string", value);
    xml.writeEndDocument();
    return bytes;
}

} // namespace

LaunchAgent::LaunchAgent(const QString& homeFolder, unsigned user)
    : m_file(homeFolder + "/Library/LaunchAgents/" + agentLabel + ".plist"),
      m_domain("gui/" + QString::number(user)),
      m_service(m_domain + '/' + agentLabel)
{
}

Status LaunchAgent::install(const QStringList& command, const QMap<QString, QString>& variables) const
{
    const QByteArray wanted = propertyListOf(command, variables);
    const bool isLoaded = static_cast<bool>(runSystemTool("launchctl", {"print", m_service}));
    // Loading it anew interrupts a crawl that it is running.
    if (const auto present = readFile(m_file, wanted.size()); isLoaded && present && *present == wanted)
        return {};
    // launchd refuses a file that others can write.
    if (Status written = writePrivateFile(m_file, wanted); !written)
        return written;
    if (isLoaded)
        (void)runSystemTool("launchctl", {"bootout", m_service}); // If it fails, so does the next.
    const auto loaded = runSystemTool("launchctl", {"bootstrap", m_domain, m_file});
    return loaded ? Status() : loaded.error();
}

Status LaunchAgent::remove() const
{
    (void)runSystemTool("launchctl", {"bootout", m_service}); // It fails if the agent is not loaded.
    if (QFile file(m_file); !file.remove() && file.exists())
        return Error{Tr::tr("%1 could not be removed (%2).").arg(m_file, file.errorString())};
    return {};
}

} // namespace sitewalk
