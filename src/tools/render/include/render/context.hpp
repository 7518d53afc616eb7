// An OpenGL context that needs no window and no display.
#pragma once

namespace wreck::render {

// Current on this thread while it lives, so make it before any other render object. A program with
// a window makes its own 3.3 core context instead. Throws std::runtime_error, naming the remedy.
class HeadlessContext {
public:
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    void* display = nullptr;
    void* context = nullptr;
};

}  // namespace wreck::render
