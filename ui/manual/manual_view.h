#pragma once

#include "manual/typeset_page.h"

#include <QTextBrowser>
#include <QTimer>

namespace sitewalk {

// One page of the manual. It follows no link by itself, and loads nothing but the manual's own pictures.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    ManualView();

    // The page must exist.
    void showPlace(const ManualPlace& place);
    // With the heading that was asked for.
    const ManualPlace& place() const { return m_place; }
    // The character at the top, which unlike the scroll bar's value does not depend on the width.
    int readingPosition() const;
    void scrollToPosition(int position);
    // It also scrolls on if the first of them lies below the visible part.
    void markWords(const QStringList& words);

signals:
    void placeWanted(const sitewalk::ManualPlace& place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void typeset();
    void fitToWidth(QTextDocument& page);
    void loadPictures();
    void follow(const QUrl& link);

    ManualPlace m_place;
    PageParts m_parts;
    QStringList m_markedWords;
    QTimer m_pictureDelay;
    int m_textWidth = 0;
    std::optional<int> m_heldPosition; // It stays at the top until the reader scrolls.
};

} // namespace sitewalk
