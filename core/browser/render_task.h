#pragma once

#include "browser/interception.h"
#include "browser/tab_pool.h"
#include "model/page.h"

#include <QPointer>

namespace sitewalk {

struct PageRequest {
    Request request;
    bool isCode = false; // A script or a style sheet.
};

struct RenderedPage {
    std::optional<QByteArray> html; // In UTF-8. Nothing if the page hung or crashed.
    std::optional<Note> note;
    Url redirect;
    FactValues values;
    QByteArray screenshot; // JPEG
};

struct RenderOrder {
    Url url;
    PageFile document;
    std::string userAgent;
    std::string acceptLanguage;
    Seconds timeout{30};
    bool takesScreenshot = false;
    std::function<void(const PageRequest&, std::function<void(const PageFile&)>)> load;
};

// Runs the document's scripts until the page is quiet, and gives its DOM. If the task fails, done gets no DOM and a
// note. The orders of one pool must be for one visitor, since its tabs are set up once.
BrowserTask renderTask(RenderOrder order, const std::function<void(RenderedPage)>& done);

} // namespace sitewalk
