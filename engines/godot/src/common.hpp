// What every file of the add-on uses: conversions, errors, handles and a stopwatch.
#pragma once

#include <algorithm>
#include <chrono>
#include <godot_cpp/classes/node3d.hpp>
#include <godot_cpp/core/class_db.hpp>
#include <godot_cpp/variant/utility_functions.hpp>
#include <span>
#include <vector>
#include <wreck/wreck.hpp>

namespace wreck_godot {

using namespace godot;

inline Vector3 from_c(wreck_vec3 v) { return {v.x, v.y, v.z}; }
inline Transform3D from_c(const wreck_transform& t) {
    const wreck_quat q = t.rotation;
    return {Basis(Quaternion(q.x, q.y, q.z, q.w)), from_c(t.position)};
}
inline wreck_vec3 to_c(const Vector3& v) { return {float(v.x), float(v.y), float(v.z)}; }
// Drops any scale.
inline wreck_transform to_c(const Transform3D& t) {
    const Quaternion q = t.basis.get_rotation_quaternion();
    return {to_c(t.origin), {float(q.x), float(q.y), float(q.z), float(q.w)}};
}

inline Error to_error(wreck_result result) {
    switch (result) {
        case WRECK_OK: return OK;
        case WRECK_ERROR_OUT_OF_MEMORY: return ERR_OUT_OF_MEMORY;
        case WRECK_ERROR_FULL: return ERR_BUSY;
        case WRECK_ERROR_BAD_INDEX: return ERR_DOES_NOT_EXIST;
        case WRECK_ERROR_NOT_AVAILABLE:
        case WRECK_ERROR_WRONG_STATE: return ERR_UNAVAILABLE;
        case WRECK_ERROR_WRONG_FORMAT:
        case WRECK_ERROR_NEWER_VERSION:
        case WRECK_ERROR_CORRUPT:
        case WRECK_ERROR_WRONG_ASSET: return ERR_INVALID_DATA;
        default: return ERR_INVALID_PARAMETER;
    }
}

// For calls that should not fail: a failure goes to the debugger.
inline bool succeeded(wreck_result result, const char* doing) {
    if (result == WRECK_OK) return true;
    ERR_PRINT(String("wreck could not ") + doing + ": " + wreck_result_text(result));
    return false;
}

// Calls a function whose last two arguments are a struct to fill and its size.
template <typename Result, typename Function, typename... Arguments>
Result fetch(Function function, Arguments... arguments) {
    Result result{};
    succeeded(function(arguments..., &result, sizeof result), "answer");
    return result;
}

// An object that the game may free at any time.
template <typename T>
class Tracked {
public:
    Tracked() = default;
    explicit Tracked(T* object) : id_(object != nullptr ? object->get_instance_id() : 0) {}
    T* get() const { return id_ != 0 ? static_cast<T*>(ObjectDB::get_instance(id_)) : nullptr; }
    uint64_t id() const { return id_; }

private:
    uint64_t id_ = 0;
};

// A child that the scene dock, get_children() and saving do not see.
template <typename T>
T* add_internal(Node* parent) {
    T* child = memnew(T);
    parent->add_child(child, false, Node::INTERNAL_MODE_BACK);
    return child;
}

// Parents first. Internal children are left out.
template <typename Visit>
void for_each_below(Node* node, const Visit& visit) {
    for (int i = 0; i < node->get_child_count(); ++i) {
        visit(node->get_child(i));
        for_each_below(node->get_child(i), visit);
    }
}

// From a node's frame to an ancestor's, whether or not they are in the tree.
inline Transform3D transform_within(const Node* ancestor, const Node* node) {
    Transform3D result;
    for (; node != nullptr && node != ancestor; node = node->get_parent()) {
        if (const auto* spatial = Object::cast_to<Node3D>(node))
            result = spatial->get_transform() * result;
    }
    return result;
}

// Adds the time until it is destroyed to a total.
class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;
    explicit Stopwatch(Clock::duration& total) : total_(total) {}
    Stopwatch(const Stopwatch&) = delete;
    ~Stopwatch() { total_ += Clock::now() - start_; }

private:
    Clock::duration& total_;
    Clock::time_point start_ = Clock::now();
};

}  // namespace wreck_godot
