#pragma once

#include "panels/detail_tabs.h"
#include "topics/titles/drafts.h"

#include <QTimer>

class QLineEdit;
class QPushButton;

namespace sitewalk {

// A page as a search result may look, with fields to try another title and meta description. What is typed there is
// kept as the page's draft.
class PreviewTab : public DetailTab {
public:
    explicit PreviewTab(Document& document);

    void editTitle();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Page {
        UrlId url = UrlId::None;
        std::optional<ResultPreview> live;
        Draft draft;
    };

    QWidget* makeResult();
    QWidget* makeForm();
    void clear(const QString& reason) override;
    void load() override;
    void showPage(const Page& page);
    void showResult();
    Draft typedDraft() const;
    void save();

    QLabel* m_address;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_note;
    QWidget* m_form = nullptr;
    QLineEdit* m_titleField;
    QPlainTextEdit* m_descriptionField;
    QLabel* m_titleMeasure;
    QLabel* m_descriptionMeasure;
    QPushButton* m_discard;
    Page m_page;
    std::weak_ptr<Project> m_project;   // The page's.
    std::map<UrlId, Draft> m_unwritten; // They are on their way to it.
    QTimer m_typing;
    bool m_wantsFocus = false;
};

} // namespace sitewalk
