#include "audit/check.h"

#include "base/tr.h"

namespace sitewalk {

LinkRule::Kinds LinkRule::kindOf(LinkKind kind)
{
    return kind == LinkKind::Hyperlink ? Hyperlinks
           : kind == LinkKind::Image   ? Images
           : isResource(kind)          ? OtherResources
                                       : None;
}

QString withEvidence(const QString& text, const Evidence& evidence)
{
    // In one pass, for a site's text may itself hold "%2".
    QString filled;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QStringView next = QStringView(text).mid(at, 2);
        if (next == u"%1" || next == u"%2")
            filled += toQString(text[++at] == '1' ? evidence.value : evidence.extra);
        else
            filled += text[at];
    }
    return filled.trimmed();
}

QString Check::describe(const Evidence& evidence) const
{
    return wordEvidence ? wordEvidence(evidence) : withEvidence(texts.detail, evidence);
}

Check& Check::symptomOf(std::initializer_list<const char*> checks, Via via)
{
    for (const char* root : checks)
        roots.push_back({root, via, false});
    return *this;
}

Check& Check::sameFaultAs(std::initializer_list<const char*> checks, Via via)
{
    for (const char* root : checks)
        roots.push_back({root, via, true});
    return *this;
}

bool Check::looksAtTargets() const
{
    return std::ranges::count(needs, Need::Otherwise::ClearIsInconclusive, &Need::otherwise) > 0;
}

Check& CheckList::add(const char* id, Severity severity, Check::Texts texts)
{
    return m_checks.emplace_back(Check{id, severity, std::move(texts)});
}

void CheckList::addTopic(const char* key, const QString& title, const CheckList& checks)
{
    for (const Check& check : checks)
        m_checks.emplace_back(check).topic = m_topics.size();
    m_topics.emplace_back(m_topics.size(), key, title);
}

const Check* CheckList::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(m_checks, [&](const Check& check) { return id == QLatin1String(check.id); });
    return found == m_checks.end() ? nullptr : &*found;
}

} // namespace sitewalk
