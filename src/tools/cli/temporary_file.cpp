#include "tools/cli/temporary_file.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <random>

namespace wreck::cli {
namespace {

constexpr size_t most_at_once = 8;  // a run has three outputs at most

std::array<std::atomic<const char*>, most_at_once> living;

void replace_entry(const char* old, const char* entry) {
    for (std::atomic<const char*>& slot : living) {
        const char* expected = old;
        if (slot.compare_exchange_strong(expected, entry)) return;
    }
}

// Removing a file is one system call, which is safe in a handler.
void remove_all_and_end(int signal) {
    for (const std::atomic<const char*>& slot : living) {
        if (const char* name = slot.load()) std::remove(name);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handle(int signal) {
    // One that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_all_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

void handle_signals() {
    handle(SIGINT);
    handle(SIGTERM);
#ifndef _WIN32
    handle(SIGHUP);
    handle(SIGQUIT);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

TemporaryFile::TemporaryFile(const std::filesystem::path& stem) : name(stem) {
    name += "." + std::to_string(std::random_device()()) + ".tmp";
    text = name.string();
    replace_entry(nullptr, text.c_str());
}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    std::filesystem::remove(name, ignored);
    replace_entry(text.c_str(), nullptr);
}

}  // namespace wreck::cli
