#include "schedule/keyring.h"

#include "base/await_result.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>

#include <qt6keychain/keychain.h>

namespace sitewalk {
namespace {

constexpr auto keyringService = "Sitewalk";
// Nobody may be there to answer the keyring's question.
constexpr std::chrono::seconds timeToUnlock{90};

using Answer = Result<QString>;

Answer answerOf(QKeychain::Job& job)
{
    const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(&job);
    if (job.error() == QKeychain::NoError)
        return reading ? reading->textData() : QString();
    return Error{job.errorString().simplified()};
}

// QtKeychain has one queue for all jobs, and works only on the main thread.
Answer runKeyringJob(const QString& key, const std::function<QKeychain::Job*()>& makeJob, const Cancel& cancel)
{
    const auto promise = std::make_shared<QPromise<std::optional<Answer>>>();
    promise->start();
    const auto begin = [key, makeJob, promise] {
        QKeychain::Job* job = makeJob();
        job->setKey(key);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, promise] {
            promise->addResult(answerOf(*job));
            promise->finish();
        });
        job->start();
    };
    return awaitResult<QString>(cancel, [&](const auto& done) {
        auto watcher = std::make_unique<QFutureWatcher<std::optional<Answer>>>();
        QObject::connect(watcher.get(), &QFutureWatcherBase::finished,
                         [done, promise] { done(promise->future().result().value_or(Cancel::error())); });
        QTimer::singleShot(timeToUnlock, watcher.get(), [done] { done(Error{Tr::tr("it stayed locked")}); });
        watcher->setFuture(promise->future());
        QMetaObject::invokeMethod(QCoreApplication::instance(), begin, Qt::QueuedConnection);
        return watcher;
    });
}

} // namespace

Result<QString> readFromKeyring(const QString& key, const Cancel& cancel)
{
    return runKeyringJob(key, [] { return new QKeychain::ReadPasswordJob(keyringService); }, cancel);
}

Status writeToKeyring(const QString& key, const QString& secret, const Cancel& cancel)
{
    const auto makeJob = [secret] {
        auto* job = new QKeychain::WritePasswordJob(keyringService);
        job->setTextData(secret);
        return job;
    };
    const Answer answer = runKeyringJob(key, makeJob, cancel);
    return answer ? Status() : answer.error();
}

Status deleteFromKeyring(const QString& key, const Cancel& cancel)
{
    const Answer answer = runKeyringJob(key, [] { return new QKeychain::DeletePasswordJob(keyringService); }, cancel);
    return answer ? Status() : answer.error();
}

} // namespace sitewalk
