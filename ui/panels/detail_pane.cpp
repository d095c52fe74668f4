#include "panels/detail_pane.h"

#include "models/document.h"
#include "report/catalogue.h"

#include <QPlainTextEdit>

namespace sitewalk {
namespace {

// The editor lays out a whole line at once, so a minified page would freeze the window.
QString fitForEditor(const QString& source)
{
    constexpr qsizetype longestLine = 2000;
    constexpr qsizetype longestText = 500'000;
    QString result;
    for (QStringView line : QStringView(source).left(longestText).split('\n')) {
        while (line.size() > longestLine) {
            const qsizetype tagEnd = line.left(longestLine).lastIndexOf('>') + 1;
            const qsizetype cut =
                tagEnd > longestLine / 2 ? tagEnd : longestLine - (line[longestLine].isLowSurrogate() ? 1 : 0);
            result.append(line.left(cut)).append('\n');
            line = line.mid(cut);
        }
        result.append(line).append('\n');
    }
    result.chop(1);
    if (source.size() > longestText)
        result += "\n\n" + Tr::tr("[The first %1 of %2 characters are shown.]")
                               .arg(QLocale().toString(longestText), QLocale().toString(source.size()));
    return result;
}

} // namespace

DetailPane::DetailPane(Document& document, QWidget* parent)
    : QTabWidget(parent), m_document(document), m_source(new QPlainTextEdit)
{
    using namespace reports;
    setDocumentMode(true);
    for (const Report* report :
         {&facts(), &indexing(), &inlinks(), &outlinks(), &clickPath(), &redirectHops(), &headers()}) {
        auto* panel = new ReportPanel(
            document, *report, report->facets.empty() ? ReportPanel::Controls::Hidden : ReportPanel::Controls::Shown);
        panel->setSubject(UrlId::None);
        connect(panel, &View::robotsTestWanted, this, &DetailPane::robotsTestWanted);
        m_panels.emplace_back(report, panel);
        addTab(panel, report->title);
    }
    m_source->setObjectName("source");
    m_source->setAccessibleName(Tr::tr("Source"));
    m_source->setReadOnly(true);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    addTab(m_source, Tr::tr("Source"));
    connect(this, &QTabWidget::currentChanged, this, &DetailPane::loadSource);
}

void DetailPane::showUrl(UrlId url)
{
    if (std::exchange(m_url, url) == url)
        return;
    for (const auto& [report, panel] : m_panels)
        panel->setSubject(url);
    loadSource();
}

void DetailPane::showTab(const Report& report)
{
    for (const auto& [shown, panel] : m_panels) {
        if (shown == &report)
            setCurrentWidget(panel);
    }
}

void DetailPane::loadSource()
{
    std::exchange(m_sourceRead, {}).request();
    m_source->clear();
    m_source->setPlaceholderText(m_url == UrlId::None ? Tr::tr("Select a row above to see more about its URL.")
                                                      : QString());
    if (currentWidget() != m_source || m_url == UrlId::None || !m_document.reader())
        return;
    const auto read = [crawl = m_document.shownCrawlId(), url = m_url, cancel = m_sourceRead](Database& database) {
        return cancel.requested() ? QString() : fitForEditor(storedSource(database, crawl, url).value_or(QString()));
    };
    m_document.reader()->read(ProjectReader::Lane::Rows, this, read, [this, cancel = m_sourceRead](const QString& text) {
        if (cancel.requested())
            return;
        m_source->setPlaceholderText(Tr::tr(
            "No source is stored for this URL. It is kept for the site's own pages and style sheets, unless the settings turn that off."));
        m_source->setPlainText(text);
    });
}

} // namespace sitewalk
