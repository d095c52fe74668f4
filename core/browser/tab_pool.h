#pragma once

#include "browser/tab.h"

#include <deque>
#include <memory>
#include <vector>

namespace sitewalk {

// Work that needs a tab, such as rendering a page.
struct BrowserTask {
    // Gets a tab, and another if the browser dies meanwhile. It keeps its state in children of the tab, and ends
    // with Tab::finish.
    std::function<void(Tab&)> run;
    // A command has failed, the tab has crashed, or the browser has died under it twice.
    std::function<void(const Error&)> failed;
    // Opening a tab costs more than most pages do. If this is set, it runs like a task after one that went well. If it
    // goes well too, the pool's next task gets that tab.
    std::function<void(Tab&)> reset = {};
};

// Runs tasks a few at a time. It starts the browser when the first comes, and again whenever it dies or freezes.
class TabPool : public QObject {
public:
    // onUnusable is called if the browser keeps failing. No task ends after that.
    TabPool(QString program, std::chrono::seconds patience, std::function<void(const Error&)> onUnusable);

    void add(BrowserTask task);
    bool isFull() const { return m_waiting.size() >= mostTabs; }

private:
    // A page spends half a second showing that it is quiet, so there are more than cores.
    static constexpr std::size_t mostTabs = 8;

    struct Entry {
        BrowserTask task;
        bool isReset = false;
        bool isSuspect = false;      // The browser has died under it once.
        bool hasBeenExcused = false; // It has failed once while the browser stalled.
        int stallsBefore = 0;
        std::unique_ptr<Tab> tab = {};
    };

    bool hasRoomForNext() const;
    void openTabs();
    void open(Entry waiting, Tab::Target target);
    void closeWhenAlive(int number, Tab::Outcome outcome, const std::function<void()>& then);
    void closeTab(int number, Tab::Outcome outcome, const std::function<void()>& then);
    void onDeath(const Browser::Death& death);

    QString m_program;
    std::chrono::seconds m_patience;
    std::function<void(const Error&)> m_onUnusable;
    std::unique_ptr<Browser> m_browser;
    std::deque<Entry> m_waiting;
    std::map<int, Entry> m_open;
    std::vector<Tab::Target> m_idle; // They have been reset.
    int m_lastTab = 0;
    int m_failuresInARow = 0; // Of browsers, with no tab closed between.
    bool m_isUnusable = false;
};

} // namespace sitewalk
