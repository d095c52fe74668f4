#include "measure/axe_run.h"

#include "measure/page_scripts.h"

#include <QJsonArray>

namespace sitewalk {
namespace {

constexpr qsizetype mostFrames = 20;

void collectOwnFrames(const QJsonValue& tree, const QString& origin, QStringList& frames)
{
    const QJsonValue frame = tree["frame"];
    if (frames.size() < mostFrames &&
        (frame["securityOrigin"] == origin || frame["url"].toString().startsWith("about:")))
        frames << frame["id"].toString();
    const QJsonArray children = tree["childFrames"].toArray();
    for (const auto& child : children)
        collectOwnFrames(child, origin, frames);
}

AxeIssue issueOf(const QJsonObject& reported)
{
    constexpr qsizetype longestText = 2000;
    const auto text = [&](const char* key) { return reported[key].toString().left(longestText); };
    const EnumLabels& impacts = enumLabels<AxeImpact>();
    const auto impact = std::ranges::find(impacts, text("impact"), &EnumEntry::key);
    return {text("rule"),
            reported["needsReview"].toBool(),
            impact == impacts.end() ? std::nullopt : std::optional(static_cast<AxeImpact>(impact->value)),
            text("selector"),
            text("element"),
            text("markup"),
            text("explanation"),
            text("target")};
}

Result<std::vector<AxeIssue>> issuesOf(const Result<QJsonObject>& evaluated)
{
    if (!evaluated)
        return evaluated.error();
    if (const QJsonValue thrown = (*evaluated)["exceptionDetails"]; thrown.isObject())
        return Error{thrown["exception"]["description"].toString(thrown["text"].toString()).section('\n', 0, 0)};
    std::vector<AxeIssue> issues;
    const QJsonArray reported = (*evaluated)["result"]["value"].toArray();
    for (const auto& entry : reported)
        issues.push_back(issueOf(entry.toObject()));
    return issues;
}

void runInWorld(Tab& tab, int world, const AxeDone& done)
{
    // The roles and names that custom elements give themselves can be read only in the page's world.
    tab.tryCall("Runtime.evaluate",
                {{"expression", pageScript("axe-core/gather-internals.js")}, {"returnByValue", true}},
                [&tab, world, done](const Result<QJsonObject>& gathered) {
                    const QJsonArray internals = gathered ? (*gathered)["result"]["value"].toArray() : QJsonArray();
                    tab.tryCall("Runtime.callFunctionOn",
                                {{"functionDeclaration", pageScript("axe_runner.js")},
                                 {"executionContextId", world},
                                 {"arguments", QJsonArray{QJsonObject{{"value", internals}}}},
                                 {"awaitPromise", true},
                                 {"returnByValue", true}},
                                [done](const Result<QJsonObject>& evaluated) { done(issuesOf(evaluated)); });
                });
}

// From the last frame to the main one, which then asks the others for their results. A frame may be gone by now.
void loadAxe(Tab& tab, QStringList frames, const AxeDone& done)
{
    const QString frame = frames.takeLast();
    tab.tryCall("Page.createIsolatedWorld", {{"frameId", frame}, {"worldName", ownWorld}},
                [&tab, frames, done](const Result<QJsonObject>& made) {
                    const int world = made ? (*made)["executionContextId"].toInt() : 0;
                    if (made)
                        tab.tryCall("Runtime.evaluate",
                                    {{"expression", pageScript("axe-core/axe.min.js")}, {"contextId", world}});
                    if (!frames.isEmpty())
                        loadAxe(tab, frames, done);
                    else if (made)
                        runInWorld(tab, world, done);
                    else
                        done(made.error());
                });
}

} // namespace

void runAxe(Tab& tab, const AxeDone& done)
{
    tab.call("Page.getFrameTree", {}, [&tab, done](const QJsonObject& answer) {
        const QJsonValue tree = answer["frameTree"];
        QStringList frames;
        collectOwnFrames(tree, tree["frame"]["securityOrigin"].toString(), frames);
        loadAxe(tab, frames, done);
    });
}

} // namespace sitewalk
