#pragma once

#include "workflow/scheduling.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;
class QTimeEdit;

namespace sitewalk {

class AlertForm;
class MessageBar;
class TaskRunner;

// When a site is crawled, what is kept, and who hears of it. It stays open until the schedule is saved.
class ScheduleDialog : public QDialog {
    Q_OBJECT
public:
    ScheduleDialog(const ScheduleDraft& draft, bool trustsProject, TaskRunner& tasks, QWidget* parent);

    void accept() override;
    // With what the user can do about it.
    void showRefusal(const Error& error);

signals:
    void saved(const sitewalk::ScheduleSaved& outcome);
    void turnOffWanted();

private:
    QLayout* makeTimeRow();
    QLayout* makeKeepRow();
    void fillDays();
    void showSignIn();
    void editSignIn();
    void sendTest();
    Schedule edited() const;

    Schedule m_schedule;
    bool m_trustsProject;
    TaskRunner& m_tasks;
    MessageBar* m_message;
    QComboBox* m_period;
    QComboBox* m_day;
    QTimeEdit* m_time;
    QComboBox* m_keep;
    QSpinBox* m_keepCount;
    QComboBox* m_scope;
    QCheckBox* m_measures;
    MeasureOptions m_measuring;
    QLabel* m_signIn;
    AlertForm* m_alerts;
    QDialogButtonBox* m_buttons;
};

} // namespace sitewalk
