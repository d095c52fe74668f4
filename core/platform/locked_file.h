#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace sitewalk {

// The system's part of a FileLock: an open file, which others can still read while this holds its lock.
class LockedFile {
public:
    enum class State { Held, HeldByAnother, Failed };

    // It creates the file if need be, and does not wait.
    explicit LockedFile(std::filesystem::path path);
    ~LockedFile();
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;

    static bool isHeld(const std::filesystem::path& path);

    State state() const { return m_state; }
    // errno, or on Windows the last error.
    int errorCode() const { return m_errorCode; }
    std::string read(std::size_t mostBytes) const;
    // For the holder. The file then holds this text, as far as it can be written, and is removed with the lock.
    void claim(std::string_view text);

private:
    std::filesystem::path m_path;
    std::intptr_t m_handle = -1;
    State m_state = State::Failed;
    int m_errorCode = 0;
    bool m_isClaimed = false;
};

} // namespace sitewalk
