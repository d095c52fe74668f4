#pragma once

#include "audit_views/cause_commands.h"
#include "inspect/markup_excerpt.h"
#include "widgets/cards.h"

class QPushButton;

namespace sitewalk {

class ReportPanel;

// What was found, where in the markup, how to fix it, and on which pages.
class CausePanel : public Card {
    Q_OBJECT
public:
    CausePanel(Document& document, const CrawlControl& control, const AuditResults& results,
               const CauseCommands& commands);

    void showItems(const std::vector<AuditItem>& items);
    ReportPanel& pages() const { return *m_pages; }

signals:
    void sourceWanted();

private:
    QWidget* makeButtons(const CauseCommands& commands);
    void showHeading(const std::vector<AuditItem>& items);
    void showTexts(const std::vector<AuditItem>& items);
    void readMarkup();
    void showMarkup();

    Document& m_document;
    const CrawlControl& m_control;
    const AuditResults& m_results;
    BadgeRow* m_badges;
    QLabel* m_context;
    QPushButton* m_annotate;
    QLabel* m_title;
    QLabel* m_found;
    QLabel* m_note;
    QLabel* m_fixHeading;
    QLabel* m_fix;
    QPushButton* m_learnMore;
    QLabel* m_reference;
    QPushButton* m_source;
    QLabel* m_markup;
    QWidget* m_buttons = nullptr;
    QLabel* m_whyNoRecheck;
    ReportPanel* m_pages;
    const Check* m_check = nullptr;     // If all that is shown belongs to one.
    std::optional<ListedCause> m_cause; // If one alone is shown.
    std::optional<MarkupExcerpt> m_excerpt;
    Cancel m_cancelRead;
};

} // namespace sitewalk
