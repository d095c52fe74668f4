#pragma once

#include "base/result.h"
#include "base/tr.h"

#include <atomic>
#include <memory>

namespace sitewalk {

// Copies share one flag, so any thread can stop work that another is doing.
class Cancel {
public:
    void request() const { m_flag->store(true); }
    bool requested() const { return m_flag->load(std::memory_order_relaxed); }
    static Error error() { return {Tr::tr("Cancelled."), Error::Kind::Cancelled}; }

private:
    std::shared_ptr<std::atomic_bool> m_flag = std::make_shared<std::atomic_bool>(false);
};

} // namespace sitewalk
