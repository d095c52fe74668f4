#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

namespace sitewalk {

using Seconds = std::chrono::duration<double>;

// The defaults live here; options.cpp describes each member for flags, JSON and the dialog.
struct Settings {
    QString bot = "sitewalk";
    bool obeyRobots = true;
    QString robotsText; // If not empty, in place of the site's own file.
    bool obeyCrawlDelay = true;

    int connections = 4;
    double rate = 10; // Requests a second; 0 lifts the cap and the slowdown.
    Seconds timeout{30};
    int retries = 2;
    Seconds maxWait{600};

    std::optional<int> maxDepth;
    std::optional<int> maxUrls;
    bool checkExternal = true;
    bool readSitemaps = true;
    bool full = false; // Ask for every page anew.

    bool checkSite = true;
    QStringList mirrors;
    QString standsFor; // The live site, of which this one is a preview.
    bool followNofollow = false;
    bool followActions = false;
    bool cutTraps = true;
    bool stayInFolder = false;
    QStringList include;
    QStringList exclude;

    bool render = false;
    QString browser; // Never stored: a project from someone else must not name a program to run.
    bool blockTrackers = true;
    bool allowPost = false;
    bool screenshots = false;

    QString proxy;
    QStringList resolve;
    bool acceptBadCertificate = false;
    bool allowPrivateAddresses = false;

    bool keepBodies = true;
    bool readDocuments = true;
    int maxPageMegabytes = 25;
    int maxSitemapMegabytes = 50;
    int maxLinksPerPage = 100'000;
    int maxUrlLength = 10'000;
    int maxRedirects = 20;

    // The audit's thresholds.
    int minTitleLength = 30;
    int maxTitleLength = 60;
    int maxTitlePixels = 561;
    int minDescriptionLength = 70;
    int maxDescriptionLength = 155;
    int maxDescriptionPixels = 985;
    int maxHeadingLength = 70;
    int longUrlLength = 115;
    int maxAltLength = 100;
    int maxImageKilobytes = 100;
    int maxFileKilobytes = 250;
    int maxPageKilobytes = 3000;
    int minWords = 200;
    int nearDuplicatePercent = 90;
    int deepClicks = 4;
    int manyLinks = 1000;
    int slowMilliseconds = 1500;
    int dropAfter = 3;

    // The part that can change while a crawl runs.
    void takeSpeedOf(const Settings& other)
    {
        rate = other.rate;
        connections = other.connections;
        obeyCrawlDelay = other.obeyCrawlDelay;
    }

    bool operator==(const Settings&) const = default;
};

constexpr qsizetype bytesInMegabytes(int megabytes)
{
    return qsizetype{megabytes} << 20;
}

} // namespace sitewalk
