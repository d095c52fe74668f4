#pragma once

#include <QSyntaxHighlighter>

namespace sitewalk {

// Colours the comments and the directives of a server's rules, in whichever dialect.
class RulesHighlighter : public QSyntaxHighlighter {
public:
    explicit RulesHighlighter(QTextDocument* text);

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace sitewalk
