#pragma once

#include "panels/view.h"
#include "tables/table.h"

class QLabel;

namespace sitewalk {

class CrawlControl;
class Document;
class ReportPanel;
class SiteRequests;

// A table of images, beside which the current one is fetched and shown for as long as the user asks for that.
class ThumbnailView : public View {
    Q_OBJECT

public:
    // The report's column url holds the image.
    ThumbnailView(Document& document, CrawlControl& control, const Report& report);

    void exportRows() override;
    void focusFilter() override;
    UrlId currentUrl() const override;
    SoughtFinding currentFinding() const override;

private:
    QString currentImage() const;
    void load();

    Document& m_document;
    ReportPanel* m_table;
    SiteRequests* m_requests;
    QLabel* m_picture;
    QString m_shownImage;
};

} // namespace sitewalk
