#pragma once

#include "browser/tab.h"

#include <deque>
#include <memory>

namespace sitewalk {

// Work that needs a tab, such as rendering a page.
struct BrowserTask {
    // Gets a fresh tab, and another if the browser dies meanwhile. It keeps its state in children of the tab, and ends
    // with Tab::finish.
    std::function<void(Tab&)> run;
    // A command has failed, the tab has crashed, or the browser has died under it twice.
    std::function<void(const Error&)> failed;
};

// Runs tasks a few at a time. It starts the browser when the first comes, and again whenever it dies or freezes.
class TabPool : public QObject {
public:
    // onUnusable is called if the browser keeps failing. No task ends after that.
    TabPool(QString program, std::chrono::seconds patience, std::function<void(const Error&)> onUnusable);

    void add(BrowserTask task);
    bool isFull() const { return m_waiting.size() >= mostTabs; }

private:
    static constexpr std::size_t mostTabs = 4;

    struct Entry {
        BrowserTask task;
        bool isSuspect = false;      // The browser has died under it once.
        bool hasBeenExcused = false; // It has failed once while the browser stalled.
        int stallsBefore = 0;
        std::unique_ptr<Tab> tab = {};
    };

    bool hasRoomForNext() const;
    void openTabs();
    void closeWhenAlive(int number, Tab::Outcome outcome, const std::function<void()>& then);
    void closeTab(int number, Tab::Outcome outcome, const std::function<void()>& then);
    void onDeath(const Browser::Death& death);

    QString m_program;
    std::chrono::seconds m_patience;
    std::function<void(const Error&)> m_onUnusable;
    std::unique_ptr<Browser> m_browser;
    std::deque<Entry> m_waiting;
    std::map<int, Entry> m_open;
    int m_lastTab = 0;
    int m_failuresInARow = 0; // Of browsers, with no tab closed between.
    bool m_isUnusable = false;
};

} // namespace sitewalk
