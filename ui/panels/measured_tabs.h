#pragma once

#include "model/measurement.h"
#include "panels/detail_tabs.h"

class QPushButton;

namespace sitewalk {

class MarkedScreenshot;
class Waterfall;

// A tab on what the browser found on a page. Where that was not measured, it says so and offers to measure it.
class MeasuredTab : public DetailTab {
protected:
    MeasuredTab(Document& document, QWidget* results);

    QWidget* results() const { return m_results; }
    void showResults();
    void showInstead(const QString& text, bool offersMeasuring = true);
    // Whether there is a result. If not, it says why.
    template <class Result>
    bool showsResultsOf(const std::optional<Measured<Result>>& measured)
    {
        if (measured && measured->result)
            showResults();
        else
            showWhyNoResult(measured ? measured->note : std::nullopt);
        return measured && measured->result;
    }

private:
    void clear(const QString& reason) override { showInstead(reason, false); }
    void showWhyNoResult(const std::optional<Note>& failure);

    QWidget* m_results;
    QWidget* m_instead;
    QLabel* m_why;
    QPushButton* m_measure;
};

class SpeedTab : public MeasuredTab {
public:
    explicit SpeedTab(Document& document);

private:
    void load() override;
    void showSpeed(const MeasuredSpeed& measured);

    MarkedScreenshot* m_screenshot;
    Waterfall* m_waterfall;
    std::array<QLabel*, 5> m_figures = {};
    QLabel* m_findings;
    QLabel* m_circumstances;
};

class AccessibilityTab : public MeasuredTab {
public:
    AccessibilityTab(Document& document, QWidget* issues) : MeasuredTab(document, issues) {}

private:
    void load() override;
};

} // namespace sitewalk
