#pragma once

#include "models/long_read.h"
#include "models/refresh_pacer.h"
#include "panels/view.h"
#include "topics/ai_access/ai_summary.h"

class QLabel;

namespace sitewalk {

class Card;
class Document;
class MessageBar;

// For each assistant: on how many pages it may answer and train, and why.
class AiSummaryView : public View {
    Q_OBJECT

public:
    explicit AiSummaryView(Document& document);

    void exportRows() override;
    void focusFilter() override {}
    bool listsUrls() const override { return false; }

signals:
    // The rows of the report ai-access that meet them.
    void rowsWanted(const sitewalk::Conditions& conditions);
    void serverTestWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void showText(const QString& text);
    void showSummary(const AiSummary& summary);
    QLayout* makeVerdicts(const AiSummary& summary, std::size_t assistant, AiUse use);

    Document& m_document;
    Card* m_card;
    QLabel* m_footnote;
    MessageBar* m_untested;
    LongRead m_read;
    RefreshPacer m_pacer;
    bool m_isOutdated = true;
};

} // namespace sitewalk
