#include "harness.h"
#include "platform/folder_lock.h"
#include "platform/locked_file.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <future>
#include <thread>

namespace sitewalk::test {
namespace {

using State = LockedFile::State;

const Case oneHolder("a file has one holder, whose text the others can read", [] {
    const auto path = caseFolder() / "lock";
    CHECK(!LockedFile::isHeld(path) && !exists(path));
    std::ofstream(path) << "a longer text that was left behind";
    CHECK(!LockedFile::isHeld(path));
    {
        LockedFile first(path);
        CHECK(first.state() == State::Held);
        first.claim("first\n");
        CHECK(LockedFile::isHeld(path));
        const LockedFile second(path);
        CHECK(second.state() == State::HeldByAnother);
        CHECK(second.read(100) == "first\n" && second.read(2) == "fi");
    }
    CHECK(!exists(path));
});

const Case unclaimed("a file that was not claimed stays as it was", [] {
    const auto path = caseFolder() / "notes";
    std::ofstream(path) << "mine";
    CHECK(LockedFile(path).state() == State::Held);
    CHECK(LockedFile(path).read(100) == "mine");
});

const Case noFolder("a lock in a missing folder fails with a cause", [] {
    const LockedFile lock(caseFolder() / "missing" / "lock");
    CHECK(lock.state() == State::Failed && lock.errorCode() != 0);
});

const Case contest("holders that come and go never overlap", [] {
    std::atomic_int holders = 0;
    const auto contend = [&] {
        bool isSound = true;
        for (int turns = 0; turns < 100 && isSound;) {
            LockedFile lock(caseFolder() / "lock");
            isSound = lock.state() != State::Failed;
            if (lock.state() != State::Held)
                continue;
            ++holders;
            lock.claim("mine");
            std::this_thread::yield();
            isSound = --holders == 0;
            ++turns;
        }
        return isSound;
    };
    auto other = std::async(std::launch::async, contend);
    CHECK(contend() && other.get());
});

// It ends without destructors, as if it were killed.
const Role takeLocks("take-locks", [](const std::string& folder) -> int {
    LockedFile file(fromUtf8(folder) / "lock");
    if (file.state() == State::Held)
        file.claim("child");
    const FolderLock lock(fromUtf8(folder));
    std::printf("file %d, folder %d", file.state() == State::Held ? 1 : 0, lock.isHeld() ? 1 : 0);
    std::fflush(stdout);
    std::_Exit(0);
});

const Case otherProcess("locks hold against another process, and end with theirs", [] {
    {
        const LockedFile file(caseFolder() / "lock");
        const FolderLock folder(caseFolder());
        CHECK(play("take-locks", toUtf8(caseFolder())).output == "file 0, folder 0");
    }
    CHECK(play("take-locks", toUtf8(caseFolder())).output == "file 1, folder 1");
    const LockedFile file(caseFolder() / "lock");
    CHECK(file.state() == State::Held && file.read(100) == "child");
    CHECK(FolderLock(caseFolder()).isHeld());
});

const Case lockedFolder("a locked folder can be filled and removed", [] {
    const FolderLock lock(caseFolder());
    CHECK(lock.isHeld() && !FolderLock(caseFolder()).isHeld());
    std::ofstream(caseFolder() / "file") << "text";
    CHECK(remove_all(caseFolder()) == 2);
});

} // namespace
} // namespace sitewalk::test
