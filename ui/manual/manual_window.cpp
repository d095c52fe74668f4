#include "manual/manual_window.h"

#include "base/tr.h"
#include "manual/manual_side.h"
#include "manual/manual_view.h"
#include "widgets/cards.h"
#include "widgets/look.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QShortcut>

namespace sitewalk {
namespace {

QPushButton* historyButton(const char* name, const char* icon, const QString& text, const QKeySequence& keys)
{
    QPushButton* button = iconOnlyButton(icon, text);
    button->setObjectName(name);
    button->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    new QShortcut(keys, button, button, &QPushButton::click);
    return button;
}

} // namespace

ManualWindow::ManualWindow()
    : m_side(new ManualSide),
      m_view(new ManualView),
      m_back(historyButton("manualBack", "arrow-left", Tr::tr("Back"), QKeySequence::Back)),
      m_forward(historyButton("manualForward", "arrow-right", Tr::tr("Forward"), QKeySequence::Forward)),
      m_title(headingLabel())
{
    setWindowTitle(Tr::tr("Sitewalk manual"));
    layOut();
    connect(m_view, &ManualView::placeWanted, this, &ManualWindow::open);
    connect(m_side, &ManualSide::chosen, this, [this](const ManualPlace& place, const QStringList& words) {
        open(place);
        m_view->markWords(words);
    });
    connect(m_side, &ManualSide::searchEnded, m_view, [this] { m_view->markWords({}); });
    connect(m_back, &QPushButton::clicked, this, [this] { step(m_behind, m_ahead); });
    connect(m_forward, &QPushButton::clicked, this, [this] { step(m_ahead, m_behind); });
    new QShortcut(QKeySequence::Find, this, m_side, &ManualSide::focusSearch);
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    if (!restoreGeometry(QSettings().value("manual/geometry").toByteArray()))
        resize(QSize(fontMetrics().horizontalAdvance('0') * 156, 820).boundedTo(screen()->availableSize() * 0.9));
    setFocusProxy(m_view);
}

void ManualWindow::open(const ManualPlace& place)
{
    if (!findManualPage(place.page))
        return;
    if (!m_view->place().page.isEmpty() && place != m_view->place()) {
        m_behind.push_back({m_view->place(), m_view->readingPosition()});
        m_ahead.clear();
    }
    display(place);
}

const ManualPlace& ManualWindow::place() const
{
    return m_view->place();
}

void ManualWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

void ManualWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton)
        m_back->click();
    else if (event->button() == Qt::ForwardButton)
        m_forward->click();
    else
        QWidget::mousePressEvent(event);
}

void ManualWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("manual/geometry", saveGeometry());
    QWidget::closeEvent(event);
}

void ManualWindow::layOut()
{
    auto* bar = new TopBar;
    bar->row().addWidget(m_back);
    bar->row().addWidget(m_forward);
    bar->row().addWidget(m_title, 1);
    m_title->setMinimumWidth(1);
    m_side->setFixedWidth(fontMetrics().horizontalAdvance('0') * 38);
    auto* rule = new QWidget;
    rule->setFixedWidth(1);
    rule->setBackgroundRole(QPalette::Midlight);
    rule->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(m_side);
    row->addWidget(rule);
    row->addWidget(m_view, 1);
    m_view->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 45);
}

void ManualWindow::step(std::vector<Stop>& from, std::vector<Stop>& to)
{
    const Stop stop = from.back();
    from.pop_back();
    to.push_back({m_view->place(), m_view->readingPosition()});
    display(stop.place);
    m_view->scrollToPosition(stop.position);
}

void ManualWindow::display(const ManualPlace& place)
{
    m_view->showPlace(place);
    m_side->select(place);
    m_title->setText(findManualPage(place.page)->title());
    m_back->setEnabled(!m_behind.empty());
    m_forward->setEnabled(!m_ahead.empty());
}

} // namespace sitewalk
