#include "models/segments.h"

#include "catalogue/catalogue.h"
#include "models/project_reader.h"
#include "workflow/decisions.h"

#include <algorithm>

namespace sitewalk {

void Segments::load(ProjectReader& reader)
{
    m_project = reader.project();
    reader.read(ProjectReader::Lane::Rows, this, loadSegments,
                [this, asked = m_project.get()](std::vector<Segment> stored) {
                    if (asked != m_project.get())
                        return;
                    m_all = std::move(stored);
                    emit changed();
                });
}

// The file must not undo a change that has yet to reach it, and views must not start anew for the same list.
void Segments::reload(ProjectReader& reader)
{
    if (m_lastWrite.valid() && m_lastWrite.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    reader.read(ProjectReader::Lane::Rows, this, loadSegments,
                [this, asked = m_project.get(), known = m_all](std::vector<Segment> stored) {
                    if (asked != m_project.get() || m_all != known || stored == known)
                        return;
                    m_all = std::move(stored);
                    emit changed();
                });
}

void Segments::loadTemplates(ProjectReader& reader, CrawlId crawl)
{
    reader.read(
        ProjectReader::Lane::Rows, this, [crawl](Database& database) { return loadTemplateSegments(database, crawl); },
        [this, asked = reader.project().get()](std::vector<Segment> found) {
            if (asked != m_project.get() || found == m_templates)
                return;
            m_templates = std::move(found);
            emit templatesChanged();
        });
}

void Segments::clear()
{
    m_project.reset();
    m_all.clear();
    m_templates.clear();
    m_current = {};
}

void Segments::use(const Segment& segment)
{
    m_current = segment.conditions.empty() ? Segment() : segment;
    emit changed();
    emit currentChanged();
}

void Segments::useTemplate(const QString& name)
{
    if (const auto found = std::ranges::find(m_templates, name, &Segment::name); found != m_templates.end())
        use(*found);
}

void Segments::store(const Segment& segment, const QString& formerName)
{
    apply({{formerName}, segment});
    use(segment);
}

void Segments::remove(const Segment& segment)
{
    const Message deleted{Tone::Accent, Tr::tr("The segment “%1” is deleted.").arg(segment.name), Tr::tr("Undo"),
                          [this, segment, project = std::weak_ptr(m_project)] {
                              if (!m_project || project.lock() != m_project)
                                  return;
                              m_messages.clear();
                              store(segment);
                          }};
    apply({{segment.name}});
    use({});
    m_messages.post(deleted);
}

// One without conditions is deleted.
void Segments::apply(const std::vector<Segment>& changes)
{
    for (const Segment& change : changes) {
        std::erase_if(m_all, [&](const Segment& known) { return known.name == change.name; });
        if (!change.conditions.empty())
            m_all.insert(std::ranges::lower_bound(m_all, change.name, {}, &Segment::name), change);
    }
    if (m_project)
        m_lastWrite = m_tasks.enqueue(m_project, saveSegments(changes));
}

} // namespace sitewalk
