#include "catalogue/catalogue.h"
#include "topic_headers.h" // CMake writes it: the header of each folder in topics.

namespace sitewalk {

const std::vector<Topic>& allTopics()
{
    // In the order of the checks.
    static const std::vector<Topic> topics = [] {
        std::vector<Topic> list;
        list.push_back(responsesTopic());
        list.push_back(redirectsTopic());
        list.push_back(robotsTopic());
        list.push_back(canonicalsTopic());
        list.push_back(titlesTopic());
        list.push_back(contentTopic());
        list.push_back(linksTopic());
        list.push_back(urlsTopic());
        list.push_back(imagesTopic());
        list.push_back(languagesTopic());
        list.push_back(paginationTopic());
        list.push_back(sitemapsTopic());
        list.push_back(structuredDataTopic());
        list.push_back(markupTopic());
        list.push_back(securityTopic());
        list.push_back(speedTopic());
        list.push_back(accessibilityTopic());
        list.push_back(siteTopic());
        list.push_back(historyTopic());
        list.push_back(logsTopic());
        list.push_back(renderingTopic());
        list.push_back(aiAccessTopic());
        return list;
    }();
    return topics;
}

} // namespace sitewalk
