#include "engines/ai_policy.h"

#include "base/json.h"
#include "base/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>

namespace sitewalk {
namespace {

// The file is part of the program, so its faults are worded for developers.
class AiPolicyReader {
public:
    explicit AiPolicyReader(QJsonObject file) : m_file(std::move(file)) {}

    Result<AiPolicy> read()
    {
        AiPolicy policy{.checked = dateOf(m_file["checked"]), .sharedToken = botOf(m_file["shared-token"])};
        require(policy.checked.isValid() && policy.sharedToken, "checked, shared-token");
        for (const auto id : m_file["other-training-bots"].toArray())
            policy.otherTrainingBots.push_back(botOf(id));
        for (const auto assistant : m_file["assistants"].toArray())
            policy.assistants.push_back(assistantOf(assistant.toObject()));
        return m_faults.isEmpty() ? Result<AiPolicy>(std::move(policy)) : Error{m_faults.join("; ")};
    }

private:
    void require(bool holds, const QString& what)
    {
        if (!holds)
            m_faults << "missing or unknown: " + what;
    }

    template <class Enum>
    Enum enumOf(const QJsonValue& value)
    {
        const EnumLabels& labels = enumLabels<Enum>();
        const auto entry = std::ranges::find(labels, value.toString(), &EnumEntry::key);
        require(entry != labels.end(), value.toString());
        return entry == labels.end() ? Enum() : static_cast<Enum>(entry->value);
    }

    QDate dateOf(const QJsonValue& value)
    {
        const QDate date = QDate::fromString(value.toString(), "yyyy-MM-dd");
        require(date.isValid() || value.isUndefined(), value.toString());
        return date;
    }

    const Bot* botOf(const QJsonValue& id)
    {
        const Bot* bot = findBuiltInBot(id.toString());
        require(bot || id.isUndefined(), id.toString());
        return bot;
    }

    AiRule ruleOf(const QJsonObject& entry)
    {
        using enum AiRule::Signal;
        const QString directive = entry["directive"].toString();
        const QString page = entry["page"].toString();
        require(entry.contains("bot") || !directive.isEmpty() || page == "data-nosnippet" || page == "needs-scripts",
                "signal " + page);
        require(m_file["sources"].toObject().contains(entry["source"].toString()),
                "source " + entry["source"].toString());
        const bool isOnlyAnnounced = entry["from"] == "announced";
        return {.signal = entry.contains("bot")      ? RobotsTxt
                          : !directive.isEmpty()     ? MetaRobots
                          : page == "data-nosnippet" ? DataNosnippet
                                                     : NeedsScripts,
                .bot = botOf(entry["bot"]),
                .yieldsTo = botOf(entry["yields-to"]),
                .directive = directive.section(':', 0, 0).toStdString(),
                .value = directive.section(':', 1).toStdString(),
                .needsName = entry["needs-name"].toBool(),
                .effect = enumOf<AiAccess>(entry["effect"]),
                .alsoRefuses = entry["also-refuses"].toString(),
                .from = isOnlyAnnounced ? QDate() : dateOf(entry["from"]),
                .until = dateOf(entry["until"]),
                .isOnlyAnnounced = isOnlyAnnounced,
                .basis = enumOf<Basis>(entry["basis"])};
    }

    AiAssistant assistantOf(const QJsonObject& entry)
    {
        AiAssistant assistant{.id = entry["id"].toString().toStdString(),
                              .name = entry["name"].toString(),
                              .products = entry["products"].toString(),
                              .userBot = botOf(entry["user-bot"])};
        if (entry.contains("engine"))
            assistant.engine = enumOf<Engine>(entry["engine"]);
        for (const AiUse use : allAiUses) {
            std::vector<AiRule>& rules = assistant.rules[positionAmong(allAiUses, use)];
            for (const auto rule : entry[enumEntry(use).key].toArray())
                rules.push_back(ruleOf(rule.toObject()));
            require(rules.empty() ? use == AiUse::Training : rules.front().bot && assistant.crawlerOf(use),
                    "crawler of " + assistant.name);
        }
        return assistant;
    }

    const QJsonObject m_file;
    QStringList m_faults;
};

} // namespace

template <>
const EnumLabels& enumLabels<AiUse>()
{
    static const EnumLabels labels{{AiUse::Answers, "answers", Tr::tr("Answers")},
                                   {AiUse::Training, "training", Tr::tr("Training")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<AiAccess>()
{
    // To refuse is a choice, so it does not get the colour of a fault.
    static const EnumLabels labels{{AiAccess::Allowed, "allowed", Tr::tr("Allowed"), Tone::Good},
                                   {AiAccess::Limited, "limited", Tr::tr("Limited"), Tone::Caution},
                                   {AiAccess::Refused, "refused", Tr::tr("Refused"), Tone::Accent},
                                   {AiAccess::Unknown, "unknown", Tr::tr("Unknown"), Tone::Muted}};
    return labels;
}

const Bot* AiAssistant::crawlerOf(AiUse use) const
{
    for (const AiRule& rule : rulesOf(use)) {
        if (rule.bot && !rule.bot->recognisedBy.empty())
            return rule.bot;
    }
    return nullptr;
}

std::vector<const Bot*> AiAssistant::crawlers() const
{
    std::vector<const Bot*> bots;
    for (const Bot* bot : {crawlerOf(AiUse::Answers), userBot, crawlerOf(AiUse::Training)}) {
        if (bot && !isAmong(bots, bot))
            bots.push_back(bot);
    }
    return bots;
}

Result<AiPolicy> readAiPolicy(const QByteArray& json)
{
    const auto document = parseJson(json, "ai-assistants.json");
    return document ? AiPolicyReader(document->object()).read() : document.error();
}

const AiPolicy& aiPolicy()
{
    static const AiPolicy policy = [] {
        QFile file(":/sitewalk/ai-assistants.json");
        const auto read = readAiPolicy(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (!read)
            qFatal("The program's own rules of AI assistants are faulty: %s", qPrintable(read.error().message));
        return *read;
    }();
    return policy;
}

const EnumLabels& aiAssistantLabels()
{
    static const EnumLabels labels = [] {
        EnumLabels made;
        for (const AiAssistant& assistant : aiPolicy().assistants)
            made.emplace_back(made.size(), assistant.id.c_str(), assistant.name);
        return made;
    }();
    return labels;
}

} // namespace sitewalk
