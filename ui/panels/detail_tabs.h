#pragma once

#include "models/document.h"
#include "workflow/page_source.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QScrollArea;

namespace sitewalk {

// A tab of the detail pane that is no table. It reads only while it is in sight.
class DetailTab : public QWidget {
    Q_OBJECT

public:
    // Without a crawl, of the one on show.
    void showUrl(UrlId url, const SoughtFinding& finding, CrawlId crawl);

protected:
    explicit DetailTab(Document& document);
    void showEvent(QShowEvent* event) override;

    // clear gets the reason to show, if any.
    virtual void clear(const QString& reason) = 0;
    virtual void load() = 0;

    // work(Database&, CrawlId, UrlId) runs on a reader; done only if the tab still shows that URL.
    template <class Work, class Done>
    void read(const Work& work, const Done& done)
    {
        m_document.reader()->read(
            ProjectReader::Lane::Ordering, this,
            [work, crawl = m_crawl == CrawlId::None ? m_document.shownCrawlId() : m_crawl, url = m_url,
             cancel = m_cancelRead](Database& database) {
                return cancel.requested() ? decltype(work(database, crawl, url))() : work(database, crawl, url);
            },
            [done, cancel = m_cancelRead](const auto& result) {
                if (!cancel.requested())
                    done(result);
            });
    }

    const SoughtFinding& finding() const { return m_finding; }
    Document& document() const { return m_document; }

    UrlId url() const { return m_url; }
    void reload();

private:
    Document& m_document;
    UrlId m_url = UrlId::None;
    CrawlId m_crawl = CrawlId::None;
    SoughtFinding m_finding;
    Cancel m_cancelRead;
};

class SourceTab : public DetailTab {
public:
    explicit SourceTab(Document& document);

private:
    void clear(const QString& reason) override;
    void load() override;

    QPlainTextEdit* m_text;
};

class DifferenceTab : public DetailTab {
public:
    explicit DifferenceTab(Document& document);

private:
    void clear(const QString& reason) override;
    void load() override;
    void showChosen();

    QComboBox* m_choice;
    std::array<QLabel*, 2> m_names;
    std::array<QPlainTextEdit*, 2> m_texts;
    std::vector<TextComparison> m_comparisons;
};

// A page's facts before and after its scripts ran, beside its screenshot.
class RenderingTab : public DetailTab {
public:
    RenderingTab(Document& document, QWidget* facts);

private:
    void clear(const QString& reason) override;
    void load() override;

    QScrollArea* m_picture;
};

} // namespace sitewalk
