#include "audit_views/crawl_commands.h"

#include "base/tr.h"
#include "dialogs/note_dialog.h"
#include "manual/help.h"
#include "models/crawl_name.h"
#include "widgets/questions.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

namespace sitewalk {

void editCrawlLabel(Document& document, const CrawlRecord& crawl, QWidget* parent)
{
    const CrawlRecord original = originalOf(document.crawls(), crawl);
    auto* dialog =
        new NoteDialog(describeCrawl(original), Tr::tr("Name"), original.label.name, original.label.note, parent);
    setHelp(dialog, "history.md#audits-and-the-baseline");
    QObject::connect(dialog, &NoteDialog::applied, &document,
                     [&document, original](const QString& name, const QString& note) {
                         document.change(labelCrawl(original.id, {name, note, original.label.isBaseline}));
                     });
    dialog->open();
}

void toggleBaseline(Document& document, const CrawlRecord& crawl)
{
    CrawlRecord original = originalOf(document.crawls(), crawl);
    original.label.isBaseline = !original.label.isBaseline;
    // The baseline may lack what has been ignored since, which the analysis brings in.
    document.changeAndAnalyse(
        labelCrawl(original.id, original.label),
        original.label.isBaseline
            ? Tr::tr("Later audits are now compared with %1, in the overview and in the client report.")
                  .arg(describeCrawl(original))
            : Tr::tr("Each audit is now compared with the one before it."));
}

void deleteAudit(Document& document, const CrawlRecord& crawl, QWidget* parent)
{
    const CrawlRecord& original = originalOf(document.crawls(), crawl);
    std::vector<CrawlId> doomed;
    for (const CrawlRecord& other : document.crawls()) {
        if (&originalOf(document.crawls(), other) == &original)
            doomed.insert(doomed.begin(), other.id);
    }
    if (doomed.size() == document.crawls().size()) {
        document.messages().post(
            {Tone::Caution, Tr::tr("This is the site's only crawl. To be rid of it, remove the site under Sites.")});
        return;
    }
    const QString question = doomed.size() > 1 ? Tr::tr("Delete %1 and its rechecks? This cannot be undone.")
                                               : Tr::tr("Delete %1? This cannot be undone.");
    const QString caveat =
        original.label.isBaseline ? ' ' + Tr::tr("It is the baseline that later audits are compared with.") : QString();
    confirm(parent, question.arg(describeCrawl(original)) + caveat, Tr::tr("Delete"), [&document, doomed] {
        document.tasks().run(&document, std::bind_front(removeCrawls, document.path(), doomed),
                             [&document](std::monostate) {
                                 document.reloadCrawls();
                                 document.messages().post({Tone::Good, Tr::tr("Deleted.")});
                             });
    });
}

} // namespace sitewalk
