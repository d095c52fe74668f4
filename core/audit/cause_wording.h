#pragma once

#include "audit/stored_causes.h"

namespace sitewalk {

// Puts a cause into words, with the site's own URLs as paths.
class CauseWording {
public:
    explicit CauseWording(const Url& home) : m_root(toQString(home.origin()) + '/') {}

    // The folder, template, block or other place to edit.
    QString where(const CauseLine& line) const;
    // What was found, with its numbers and an example.
    QString found(const CauseLine& line) const;
    // The check's advice, and what the grouping adds to it.
    static QString fix(const CauseLine& line);
    // "12 pages", or "about 1,200 pages" for those that a sample stands for.
    static QString extent(const CauseLine& line);
    // The same as a number.
    static QString pageCount(const CauseLine& line);
    // The titles of the checks whose findings it explains.
    static QString symptoms(const CauseLine& line);

private:
    QString shortened(const QString& text) const;
    QString someOf(const CauseLine& line) const;

    QString m_root;
};

} // namespace sitewalk
