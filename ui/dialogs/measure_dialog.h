#pragma once

#include "model/measurement.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace sitewalk {

class Document;
class MessageBar;

// What to measure in the crawl on show, and how long that will take.
class MeasureDialog : public QDialog {
    Q_OBJECT
public:
    // Without pages it is for a sample of each template. With a reason, it only says why nothing can be measured.
    MeasureDialog(Document& document, const MeasureOptions& options, std::vector<UrlId> pages, const QString& whyNot,
                  QWidget* parent);

    MeasureOptions options() const;

private:
    void countPages();
    void showEstimate();

    Document& m_document;
    std::vector<UrlId> m_pages;
    bool m_isPossible;
    std::optional<std::size_t> m_count;
    QCheckBox* m_speed;
    QCheckBox* m_accessibility;
    QComboBox* m_device;
    QSpinBox* m_perTemplate;
    QLabel* m_estimate;
    MessageBar* m_message;
    QPushButton* m_start = nullptr;
};

} // namespace sitewalk
