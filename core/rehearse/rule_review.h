#pragma once

#include "rehearse/effects.h"

namespace sitewalk {

// Watches the rules answer every known URL, and then says what is wrong with each of them.
class RuleReview {
public:
    RuleReview(const KnownSite& site, const PreparedChange& change) : m_site(site), m_change(change) {}

    void noteAnswer(UrlId url, const rules::Answer& answer);
    std::vector<ChangeRemark> remarks(Overlay& overlay, const Effects& effects, const Cancel& cancel);

private:
    // How many URLs something holds for, and the first.
    struct Tally {
        qint64 count = 0;
        UrlId example = UrlId::None;

        void add(UrlId url) { example = count++ == 0 ? url : example; }
    };

    struct Use {
        Tally applied;
        Tally answered;
        Tally lostQueries;
        Tally livePages;
        Tally shadowed;
        int shadowingLine = 0;
    };

    void tryOtherOrigins(Overlay& overlay);
    void reviewEffects(const Effects& effects);
    void findShadowed(Overlay& overlay, const std::vector<const rules::Rule*>& unused, const Cancel& cancel);
    void reviewUsed(Overlay& overlay, const rules::Rule& rule, const Use& use);
    void reviewUnused(Overlay& overlay, const rules::Rule& rule, const std::optional<Url>& source);
    QString whyNothingMatches(const rules::Rule& rule) const;
    void add(int line, rules::Problem problem, Severity severity, const QString& message, qint64 urls = 0);
    QString shown(UrlId url) const;

    const KnownSite& m_site;
    const PreparedChange& m_change;
    std::unordered_map<const rules::Rule*, Use> m_uses;
    std::vector<std::pair<UrlId, int>> m_takenBy; // The line that had the last word on a URL.
    std::map<int, Tally> m_handedToScripts;       // By line.
    std::vector<ChangeRemark> m_remarks;
};

} // namespace sitewalk
