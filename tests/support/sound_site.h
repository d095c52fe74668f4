#pragma once

#include "support/bench.h"

namespace sitewalk::test {

// Words that differ with the seed.
QString prose(const QString& seed, int words = 220);

// A small site on which the audit finds nothing, with changes. It has the pages /, /p and /q. In every text, "@"
// before a slash stands for its origin.
class SoundSite {
public:
    // These change the page /p, or the one that on() has named.
    SoundSite& on(const QString& path);
    SoundSite& swap(const QString& pattern, const QString& replacement);
    SoundSite& head(const QString& markup) { return swap("</head>", markup + "</head>"); }
    SoundSite& body(const QString& markup) { return swap("</main>", markup + "</main>"); }
    SoundSite& text(const QString& words) { return swap("<p>.*</p>", "<p>" + words + "</p>"); }
    SoundSite& title(const QString& words) { return swap("<title>.*</title>", "<title>" + words + "</title>"); }
    SoundSite& description(const QString& words)
    {
        return swap("description content='[^']*", "description content='" + words);
    }
    // And has the site rendered.
    SoundSite& script(const QString& code) { return setting("render", true).body("<script>" + code + "</script>"); }
    // With apostrophes for its quotes.
    SoundSite& jsonLd(QString json)
    {
        return head("<script type=application/ld+json>" + json.replace('\'', '"') + "</script>");
    }
    // Adds a sound page that /p links to, and goes on to change that.
    SoundSite& linked(const QString& path) { return link(path).on(path); }
    SoundSite& canonical(const QString& href) { return swap("rel=canonical href=[^>]*", "rel=canonical href=" + href); }
    SoundSite& meta(const QString& robots) { return head("<meta name=robots content='" + robots + "'>"); }
    SoundSite& alternates(const QString& codesAndHrefs);
    SoundSite& link(const QString& href) { return body("<a href='" + href + "'>The target</a>"); }
    SoundSite& image(const QString& src, const QString& attributes = "alt=Mug width=9 height=9")
    {
        return body("<img src='" + src + "' " + attributes + '>');
    }
    // An empty value drops it.
    SoundSite& header(const std::string& name, const std::string& value);

    SoundSite& serve(const QString& path, const Reply& reply);
    SoundSite& linkTo(const Reply& reply) { return link("/x").serve("/x", reply); }
    // /x on another host.
    SoundSite& linkAbroad(const Reply& reply);
    SoundSite& robots(const QString& lines);
    SoundSite& listed(const QString& entries);
    SoundSite& unknownGets(const Reply& reply);
    SoundSite& https();
    SoundSite& named(const QString& host);
    SoundSite& setting(const QString& key, const QJsonValue& value);
    // For facts that a server cannot be made to give. The crawl is examined again after it.
    SoundSite& stored(const QString& statement);

    void crawl(Bench& bench) const;

private:
    QMap<QString, Reply> m_routes;
    QString m_current = "/p";
    QString m_host;
    QString m_robots;
    QString m_listed;
    QString m_statement;
    std::optional<Reply> m_abroad;
    std::optional<Reply> m_unknown;
    QJsonObject m_settings;
    bool m_isHttps = false;
};

} // namespace sitewalk::test
