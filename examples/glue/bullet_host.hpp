// Bullet as wreck's host. It reports contacts after the solver, with their impulses.
#pragma once

#include <btBulletDynamicsCommon.h>

#include "physics.hpp"

namespace example {

inline btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

class BulletWorld final : public World {
public:
    BulletWorld();
    ~BulletWorld() override { bodies_.clear(); }

    std::optional<Hit> cast_ray(Vec3 from, Vec3 path, const Filter& wanted) const override;
    FirstHits cast_tyre(const Tyre& tyre, Vec3 path, const Filter& wanted) const override;

    btDiscreteDynamicsWorld& dynamics() { return dynamics_; }
    // Its origin is the centre of mass, and its axes are the principal ones.
    static btRigidBody& rigid(Body& body);

private:
    struct Groups : btOverlapFilterCallback {
        bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override;
    };

    std::unique_ptr<Body> make_body(const Shape& shape, const Pose& pose,
                                    const Traits& traits) override;
    void simulate(float seconds) override;

    Groups groups_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld dynamics_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace example
