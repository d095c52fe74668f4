#include "export/pdf_strips.h"

#include "base/tr.h"

#include <QPainter>

#include <algorithm>

namespace sitewalk::paper {
namespace {

constexpr int bodySize = 12;
constexpr int smallSize = 11;
constexpr double roomForPageNumber = 60;

// No page begins with the last of them or ends with the first.
void avoidLoneStrips(Strips& strips)
{
    if (strips.size() < 2)
        return;
    strips.front().keepsWithNext = true;
    strips[strips.size() - 2].keepsWithNext = true;
}

Drawing ringOf(const Score& score, double size)
{
    constexpr double thickness = 11;
    const QRectF circle(thickness / 2, thickness / 2, size - thickness, size - thickness);
    const auto draw = [circle, health = score.health, tone = score.tone](QPainter& painter) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(ruleColor), thickness));
        painter.drawEllipse(circle);
        painter.setPen(QPen(QColor(colorsOf(tone).fill), thickness, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(circle, 90 * 16, -360 * 16 * health / 100);
    };
    return {size, size, {draw}};
}

} // namespace

Drawing StripCutter::rule(double thickness, const QColor& color) const
{
    Drawing line;
    line.addBox({0, 0, m_width, thickness}, color);
    return line;
}

Strips StripCutter::titleOf(const Document& document) const
{
    constexpr double authorWidth = 220;
    const QColor accent = colorsOf(Tone::Accent).ink;
    Drawing author;
    if (!document.logo.isNull()) {
        const QSizeF whole = document.logo.size();
        const QSizeF size = whole.scaled(whole.boundedTo({200, 52}), Qt::KeepAspectRatio);
        const auto draw = [logo = document.logo, size](QPainter& painter) { painter.drawImage({{0, 0}, size}, logo); };
        author.add({size.width(), size.height(), {draw}}, authorWidth - size.width(), 0);
    }
    if (!document.byline.isEmpty())
        author.addBelow(m_type.text({{document.byline, quietColor}}, authorWidth, {smallSize, Qt::AlignRight}), 4);

    const double width = author.steps.empty() ? m_width : m_width - authorWidth - 20;
    Drawing title = m_type.text({{document.kind, accent, true}}, width, {13});
    title.addBelow(m_type.text({{document.site, textColor, true}}, width, {document.site.size() > 26 ? 20 : 28}));
    title.addBelow(m_type.text({{document.subtitle, quietColor}}, width, {bodySize}));
    title.add(author, m_width - authorWidth, std::max(0.0, title.height - author.height));
    title.addBelow(rule(2, accent), 12);
    title.height += 6;
    return {{title}};
}

Strips StripCutter::contentsOf(const Document& document) const
{
    if (document.contents().empty())
        return {};
    Strips strips = (*this)(Heading{.level = Heading::Level::Chapter, .text = Tr::tr("Contents")});
    strips.front().startsPage = true;
    for (const Heading* heading : document.contents()) {
        const bool isChapter = heading->level == Heading::Level::Chapter;
        const double indent = isChapter ? 0 : 16;
        Drawing entry;
        entry.add(m_type.labelled({heading->text, textColor, isChapter}, heading->labels,
                                  m_width - indent - roomForPageNumber, bodySize),
                  indent, 0);
        entry.addBelow(rule(0.6, ruleColor), 3);
        strips.push_back({.drawing = entry, .gapAbove = isChapter ? 9.0 : 4.0, .refersTo = heading->anchor});
    }
    return strips;
}

Strips StripCutter::operator()(const Heading& heading) const
{
    const TextRun text{heading.text, textColor, true};
    Strip strip{.keepsWithNext = true, .startsPage = heading.startsPage, .anchor = heading.anchor};
    switch (heading.level) {
    case Heading::Level::Chapter:
        strip.drawing = m_type.labelled(text, heading.labels, m_width, 21);
        strip.drawing.addBelow(rule(1.5, textColor), 3);
        strip.drawing.height += 4;
        strip.gapAbove = 34;
        break;
    case Heading::Level::Section:
        strip.drawing = m_type.labelled(text, heading.labels, m_width, 17);
        strip.drawing.addBelow(rule(0.8, ruleColor), 2);
        strip.gapAbove = 20;
        break;
    case Heading::Level::Problem:
        strip.drawing = m_type.labelled(text, heading.labels, m_width, 14);
        strip.gapAbove = 15;
        break;
    }
    return {strip};
}

Strips StripCutter::operator()(const Paragraph& paragraph) const
{
    using enum Paragraph::Style;
    const bool isPanel = paragraph.style == Panel;
    const bool isQuiet = paragraph.style == Quiet || paragraph.style == Caption;
    const double padding = isPanel ? 15 : 0;
    std::vector<TextRun> runs{{paragraph.text, isQuiet ? quietColor : textColor}};
    if (!paragraph.lead.isEmpty())
        runs.insert(runs.begin(), {paragraph.lead + ' ', textColor, true});
    const std::vector<Drawing> lines = m_type.lines(runs, m_width - 2 * padding, {isQuiet ? smallSize : bodySize});
    Strips strips;
    for (const Drawing& line : lines) {
        Strip strip{.keepsWithNext = paragraph.style == Caption};
        const double above = isPanel && &line == &lines.front() ? 10 : 0;
        if (isPanel) {
            const double height = above + line.height + (&line == &lines.back() ? 10 : 0);
            // Boxes that only touch would show seams.
            strip.drawing.addBox({0, 0, m_width, height + 0.7}, colorsOf(Tone::Accent).tint);
            strip.drawing.addBox({0, 0, 3, height + 0.7}, colorsOf(Tone::Accent).ink);
            strip.drawing.height = height;
        }
        strip.drawing.add(line, padding, above);
        strip.gapAbove = !strips.empty() ? 0 : isPanel ? 18 : 6;
        strips.push_back(strip);
    }
    avoidLoneStrips(strips);
    return strips;
}

Strips StripCutter::operator()(const Place& place) const
{
    const Drawing text = m_type.labelled({place.text, textColor, true}, place.labels, m_width - 16, bodySize);
    Drawing band;
    band.addBox({0, 0, m_width, text.height + 8}, panelColor, 3);
    band.add(text, 8, 4);
    return {{band, 10, true}};
}

Strips StripCutter::operator()(const Code& code) const
{
    const Drawing text =
        m_type.text({{code.before, quietColor}, {code.marked, textColor, false, markColor}, {code.after, quietColor}},
                    m_width - 20, {.size = 10, .isCode = true});
    Drawing box;
    box.addBox({0, 0, m_width, text.height + 12}, {}, 4, ruleColor);
    box.add(text, 10, 6);
    return {{box, 3}};
}

Drawing StripCutter::tableRow(const Table& table, const std::vector<Label>& cells, bool isHeader) const
{
    int shares = 0;
    for (const Table::Column& column : table.columns)
        shares += column.share;
    Drawing row;
    double x = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Table::Column& column = table.columns[index];
        const double width = m_width * column.share / shares;
        const double room = index + 1 < cells.size() ? width - 10 : width;
        if (cells[index].tone) {
            const Drawing badge = m_type.label(cells[index], room);
            row.add(badge, column.isNumber ? x + room - badge.width : x, 3);
        } else {
            row.add(m_type.text({{cells[index].text, isHeader ? quietColor : textColor, isHeader}}, room,
                                {isHeader ? 10 : smallSize, column.isNumber ? Qt::AlignRight : Qt::AlignLeft}),
                    x, 3);
        }
        x += width;
    }
    row.addBelow(rule(0.6, ruleColor), 3);
    return row;
}

Strips StripCutter::operator()(const Table& table) const
{
    std::vector<Label> headings;
    headings.reserve(table.columns.size());
    for (const Table::Column& column : table.columns)
        headings.push_back({column.heading});
    const Drawing header = tableRow(table, headings, true);
    Strips strips;
    for (const std::vector<Label>& row : table.rows)
        strips.push_back({.drawing = tableRow(table, row, false), .header = header});
    avoidLoneStrips(strips);
    strips.insert(strips.begin(), {header, 7, true});
    return strips;
}

Strips StripCutter::operator()(const Bars& chart) const
{
    const double labelWidth = m_width * 0.36;
    const double barStart = labelWidth + 76;
    Drawing drawing = m_type.text({{chart.title, textColor, true}}, m_width, {bodySize});
    for (const Bars::Bar& bar : chart.bars) {
        Drawing row = m_type.text({{bar.label}}, labelWidth, {smallSize});
        row.add(m_type.text({{bar.value}}, 64, {smallSize, Qt::AlignRight}), labelWidth, 0);
        row.addBox({barStart, 3.5, std::max(2.0, bar.share * (m_width - barStart)), 9}, colorsOf(bar.tone).fill, 2);
        drawing.addBelow(row, 2);
    }
    return {{drawing, 14}};
}

Strips StripCutter::operator()(const Statements& statements) const
{
    Strips strips;
    for (const Label& item : statements.items) {
        Drawing line;
        line.addBox({1, 4.5, 8, 8}, colorsOf(item.tone.value_or(Tone::Muted)).fill, 4);
        line.add(m_type.text({{item.text}}, m_width - 17, {bodySize}), 17, 0);
        strips.push_back({line, strips.empty() ? 5.0 : 2.0});
    }
    avoidLoneStrips(strips);
    return strips;
}

Strips StripCutter::operator()(const Score& score) const
{
    constexpr double size = 112;
    constexpr double textStart = size + 24;
    Drawing drawing = ringOf(score, size);
    drawing.add(m_type.text({{QString::number(score.health), textColor, true}}, size, {34, Qt::AlignHCenter}), 0, 26);
    drawing.add(m_type.text({{score.scale, quietColor}}, size, {10, Qt::AlignHCenter}), 0, 68);
    Drawing text = m_type.labelled({score.title, textColor, true}, score.labels, m_width - textStart, 19);
    text.addBelow(m_type.text({{score.verdict}}, m_width - textStart, {14}), 3);
    drawing.add(text, textStart, std::max(0.0, (size - text.height) / 2));
    return {{drawing, 14}};
}

Strips StripCutter::operator()(const Figures& figures) const
{
    constexpr double gap = 10;
    const double step = (m_width + gap) / static_cast<double>(figures.items.size());
    Drawing texts;
    double x = 0;
    for (const Figures::Figure& figure : figures.items) {
        Drawing text = m_type.text({{figure.name, quietColor}}, step - gap - 22, {smallSize});
        text.addBelow(m_type.labelled({figure.value, textColor, true}, figure.change, step - gap - 22, 22));
        texts.add(text, x + 12, 8);
        x += step;
    }
    Drawing cards;
    for (std::size_t index = 0; index < figures.items.size(); ++index)
        cards.addBox({static_cast<double>(index) * step, 0, step - gap, texts.height + 5}, {}, 6, ruleColor);
    cards.add(texts, 0, 0);
    return {{cards, 16}};
}

Strips StripCutter::operator()(const Action& action) const
{
    constexpr double size = 22;
    constexpr double textStart = size + 12;
    const double width = m_width - textStart;
    Drawing drawing;
    drawing.addBox({0, 0, size, size}, textColor, size / 2);
    drawing.add(m_type.text({{QString::number(action.number), Qt::white, true}}, size, {bodySize, Qt::AlignHCenter}), 0,
                2.5);
    Drawing text = m_type.labelled({action.title, textColor, true}, action.labels, width - roomForPageNumber, 14);
    text.addBelow(m_type.text({{action.where, quietColor}}, width, {smallSize}));
    text.addBelow(m_type.text({{action.why}}, width, {bodySize}), 1);
    text.addBelow(m_type.text({{action.fix.lead + ' ', textColor, true}, {action.fix.text}}, width, {bodySize}), 1);
    drawing.add(text, textStart, 0);
    return {{.drawing = drawing, .gapAbove = 11, .refersTo = action.anchor}};
}

} // namespace sitewalk::paper
