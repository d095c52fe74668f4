#include "window/crawl_status_bar.h"

#include "models/crawl_control.h"

#include <QDir>
#include <QLabel>
#include <QProgressBar>

namespace sitewalk {
namespace {

QString shortPath(const QString& path)
{
    const QString home = QDir::homePath() + '/';
    return QDir::toNativeSeparators(path.startsWith(home) ? "~/" + path.mid(home.size()) : path);
}

} // namespace

CrawlStatusBar::CrawlStatusBar(Document& document, CrawlControl& control, QWidget* parent)
    : QStatusBar(parent), m_document(document), m_control(control), m_text(plainLabel()), m_bar(new QProgressBar)
{
    m_text->setObjectName("progress");
    m_text->setMinimumWidth(1);
    m_text->setIndent(4);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(260, fontMetrics().height());
    m_bar->setAccessibleName(Tr::tr("Progress of the crawl"));
    addWidget(m_text, 1);
    addPermanentWidget(m_bar);

    connect(&control, &CrawlControl::stateChanged, this, &CrawlStatusBar::showState);
    connect(&control, &CrawlControl::analysing, m_text, &QLabel::setText);
    connect(&document, &Document::crawlsChanged, this, &CrawlStatusBar::showState);
    connect(&control, &CrawlControl::progressed, this, [this](const CrawlProgress& progress) {
        constexpr int steps = 1000;
        m_text->setText(progress.describe());
        m_bar->setRange(0, steps);
        m_bar->setValue(
            static_cast<int>(progress.fetched * steps / std::max<qint64>(1, progress.fetched + progress.queued)));
    });
    showState();
}

void CrawlStatusBar::showState()
{
    using enum CrawlControl::State;
    const auto state = m_control.state();
    if (state == Idle) {
        m_text->setText(m_document.path().isEmpty() ? QString()
                                                    : Tr::tr("Saved in %1").arg(shortPath(m_document.path())));
    } else if (state == Ending || m_bar->isHidden()) {
        m_text->setText(state == Ending ? Tr::tr("Analysing…") : Tr::tr("Connecting…"));
        m_bar->setRange(0, 0);
    }
    m_bar->setVisible(state != Idle);
}

} // namespace sitewalk
