// Tells the user what the command is doing, once it has run long enough for them to wonder.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace wreck::cli {

class Progress {
public:
    Progress();

    void begin(std::string stage);

private:
    void watch(const std::stop_token& stop);

    std::mutex mutex;
    std::condition_variable_any changed;
    std::string untold;
    std::jthread watcher;
};

}  // namespace wreck::cli
