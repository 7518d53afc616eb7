// All that wreck needs from a physics engine: bodies, their contacts, and two kinds of cast.
// bullet_host.cpp and jolt_host.cpp provide it, and the rest of this folder is built on it.
// Metres, +Y up: wreck's default space.
#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <wreck/host.hpp>
#include <wreck/math.hpp>

namespace example {

using namespace wreck::math;
using wreck::Handle;
using wreck::host::check, wreck::host::get, wreck::host::make;

constexpr Vec3 up{0, 1, 0}, forward{0, 0, 1};
constexpr float gravity_m_s2 = 9.81F;
constexpr Vec3 gravity{0, -gravity_m_s2, 0};

// `heading` turns forward towards +X.
inline Pose placed_at(Vec3 position, float heading = 0) {
    return {position, from_axis_angle(up, heading)};
}

// Only Hulls may have their centre of mass away from the origin. A Plane and Triangles cannot move.
struct Plane {};  // solid below y = 0
struct Box {
    Vec3 half_extents;
};
struct Sphere {
    float radius;
};
struct Cylinder {  // about Y
    float radius, half_height;
};
struct Hulls {
    std::vector<std::vector<Vec3>> points;  // each list makes one convex hull
    float margin = 0.005F;
};
struct Triangles {
    std::span<const Vec3> points;
    std::span<const uint32_t> indices;
};
using Shape = std::variant<Plane, Box, Sphere, Cylinder, Hulls, Triangles>;

struct Mass {
    float kg = 0;  // 0 for a fixed body
    Vec3 center;
    std::array<float, 9> inertia{};  // about the centre

    static Mass of_box(float kg, Vec3 center, Vec3 half_extents);
    // A needle has almost no inertia about its length, which a solver turns into wild spin.
    static Mass steadied(float kg, wreck_vec3 center, std::span<const float, 9> inertia);
};

struct Traits {
    Mass mass;
    uint32_t surface = WRECK_SURFACE_CONCRETE;
    float softness = 0;  // as in wreck_contact
    float friction = 0.7F, restitution = 0;
    float spin_damping = 0;  // 1/s; it stands in for rolling resistance
    uint64_t group = 0;      // bodies that share one, other than 0, pass through each other
    bool listens = false;    // its contacts are gathered
};

// Along the world's axes, at the centre of mass.
struct Motion {
    Vec3 velocity, spin;
};

struct State {
    Pose pose;
    Vec3 center;  // of mass, in the world
    Motion motion;

    Vec3 velocity_at(Vec3 point) const {
        return motion.velocity + cross(motion.spin, point - center);
    }
    wreck_vec3 local_vector(Vec3 v) const { return to_c(rotate(inverse(pose.rotation), v)); }
    wreck_vec3 local_point(Vec3 p) const { return local_vector(p - pose.position); }
    Vec3 world_vector(wreck_vec3 v) const { return rotate(pose.rotation, from_c(v)); }
};

struct Body : Traits {
    virtual ~Body() = default;

    // The pose is that of the shape's own frame, wherever the engine keeps its origin.
    virtual Pose pose() const = 0;
    virtual Motion motion() const = 0;
    virtual void set_pose(const Pose& pose) = 0;
    virtual void set_motion(const Motion& motion) = 0;
    virtual void set_shape(const Shape& shape) = 0;  // and takes up any change to `mass`
    virtual void apply_impulse(Vec3 impulse, Vec3 point) = 0;

    State state() const;
    bool is_fixed() const { return mass.kg == 0; }
    bool meets(const Body& other) const { return group == 0 || group != other.group; }

    uint64_t id = 0;                  // from 1, and never used twice in a world
    wreck_striker striker{};          // its shape as wreck knows it, in its own frame
    std::vector<wreck_vec3> corners;  // of its triangles, if it is a mesh
    State before;                     // as the last step began
    Vec3 force, torque;               // to act throughout the next World::step, which clears them
    std::vector<wreck_contact> contacts;  // of the last World::step, in its own frame
};

struct Hit {
    Body* body = nullptr;
    Vec3 point, normal;
    float fraction = 2;  // of the way
};
using Filter = std::function<bool(const Body&)>;

// A cylinder about X of `pose`.
struct Tyre {
    Pose pose;
    float radius, half_width;
};

// A cast meets more than the first thing, so that a tyre finds the floor while it rubs a wall.
struct FirstHits {
    std::array<Hit, 6> hits;
    void offer(const Hit& hit);
};

class World {
public:
    virtual ~World() = default;

    Body& add(const Shape& shape, const Pose& pose = {}, const Traits& traits = {});
    void remove(const Body& body);  // destroys it
    Body* find(uint64_t id) const;  // null if there is none
    const std::vector<std::unique_ptr<Body>>& bodies() const { return bodies_; }

    void step(float seconds);

    virtual std::optional<Hit> cast_ray(Vec3 from, Vec3 path, const Filter& wanted) const = 0;
    virtual FirstHits cast_tyre(const Tyre& tyre, Vec3 path, const Filter& wanted) const = 0;

protected:
    virtual std::unique_ptr<Body> make_body(const Shape& shape, const Pose& pose,
                                            const Traits& traits) = 0;
    // One step of the engine, with each body's force. It notes each point of contact.
    virtual void simulate(float seconds) = 0;

    // `body` touched `other` as the step began. The point is on the other, and the normal leaves
    // it.
    struct Touch {
        Body *body, *other;
        Vec3 point, normal;
        std::optional<float> impulse;
    };
    void note(const Touch& touch);  // from any thread

    std::vector<std::unique_ptr<Body>> bodies_;  // by id; a host clears them before its engine goes

private:
    uint64_t last_id_ = 0;
    std::vector<Touch> touches_;
    std::mutex mutex_;
};

// "bullet", and "jolt" if it was found when this was built.
std::vector<std::string> engine_names();
// Throws std::runtime_error for any other name.
std::unique_ptr<World> make_world(const std::string& engine);

}  // namespace example
