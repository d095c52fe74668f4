#pragma once

#include "base/result.h"
#include "widgets/look.h"

#include <QFrame>

#include <functional>

class QPushButton;
class QTimer;

namespace sitewalk {

struct Message {
    Tone tone = Tone::Accent;
    QString text;
    QString actionLabel = {};
    std::function<void()> action = {};
};

inline Message outcomeMessage(const Status& status, const QString& success)
{
    return status ? Message{Tone::Good, success} : Message{Tone::Bad, status.error().message};
}

// A message that stays in sight without getting in the way, with at most one thing to do about it.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    // An empty text hides the bar.
    void showMessage(const Message& message);
    QString text() const;
    // Good news that offers nothing to do then goes by itself.
    void letGoodNewsFade();
    // For the progress of something that goes on until its action ends it.
    void forbidDismissing();
    // For a dialog that is being confirmed. Doubts hold it up once; confirming them as they stand overrules them.
    bool showsNewDoubts(const QStringList& doubts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    QLabel* m_text;
    QPushButton* m_button;
    QPushButton* m_dismiss;
    std::function<void()> m_action;
    QStringList m_doubts;
    QTimer* m_fading = nullptr;
};

} // namespace sitewalk
