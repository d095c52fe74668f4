#pragma once

#include <QObject>

namespace sitewalk {

class Workspace;

// Opens the manual at what the user is looking at. The window's shortcuts do not reach its dialogs, so it watches for
// F1 there.
class HelpKey : public QObject {
    Q_OBJECT
public:
    HelpKey(QWidget& window, const Workspace& workspace, QObject* parent);
    // The manual goes with the window.
    ~HelpKey() override;
    Q_DISABLE_COPY_MOVE(HelpKey)

    void showHelp() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showHelpOn(const QWidget* focused) const;

    QWidget& m_window;
    const Workspace& m_workspace;
};

} // namespace sitewalk
