#pragma once

#include "manual/manual_pages.h"

#include <QHash>
#include <QSize>

class QTextDocument;

namespace sitewalk {

// Where the parts of a page stand in its document, in characters.
struct PageParts {
    struct Picture {
        int position;
        QString resource;
        QSize size;
    };

    QHash<QString, int> headings; // By their anchors.
    std::vector<Picture> pictures;
};

// Fills the document in the theme's present colours. Qt's own reading of Markdown has no spacing and no colours.
PageParts typesetPage(const ManualPage& page, QTextDocument& document);

// To the web, as opposed to another place in the manual.
bool isWebLink(const QString& link);

} // namespace sitewalk
