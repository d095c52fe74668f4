#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace sitewalk {

class CrawlControl;
class Document;

// The foot of the window: how the crawl is going, or else where the project is kept.
class CrawlStatusBar : public QStatusBar {
    Q_OBJECT

public:
    CrawlStatusBar(Document& document, CrawlControl& control, QWidget* parent = nullptr);

private:
    void showState();
    void askWhetherSaved();

    Document& m_document;
    CrawlControl& m_control;
    QLabel* m_text;
    QProgressBar* m_bar;
    bool m_isAsking = false;
};

} // namespace sitewalk
