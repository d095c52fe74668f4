#pragma once

#include "base/ids.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace sitewalk {

// What a value means for the reader. The window chooses a colour by it.
enum class Tone { Good, Caution, Bad, Accent, Muted };

// One value of an enum: its number in project files, its key in exports and its label on screen.
// Numbers and keys never change once released.
struct EnumEntry {
    template <class Enum>
    EnumEntry(Enum enumerator, const char* exportKey, QString screenLabel, std::optional<Tone> meaning = {})
        : value(static_cast<int>(enumerator)), key(exportKey), label(std::move(screenLabel)), tone(meaning)
    {
    }

    int value;
    const char* key;
    QString label;
    std::optional<Tone> tone;
};

using EnumLabels = std::vector<EnumEntry>;

// Each stored enum specialises this.
template <class Enum>
const EnumLabels& enumLabels();

// Null for a value that has no entry.
inline const EnumEntry* findEntry(const EnumLabels& labels, qint64 value)
{
    const auto found = std::ranges::find(labels, value, &EnumEntry::value);
    return found == labels.end() ? nullptr : &*found;
}

// A damaged project may hold any number, which reads as a question mark.
template <class Enum>
const EnumEntry& enumEntry(Enum value)
{
    static const EnumEntry unknown(0, "?", "?");
    const EnumEntry* entry = findEntry(enumLabels<Enum>(), raw(value));
    return entry ? *entry : unknown;
}

} // namespace sitewalk
