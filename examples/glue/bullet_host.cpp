#include "bullet_host.hpp"

namespace example {
namespace {

constexpr float box_margin_m = 0.002F;
// Bullet rounds a cylinder's shoulders by its margin, and needs some to give steady normals.
constexpr float tyre_margin_m = 0.02F;

btTransform transform_of(const Pose& pose) {
    const Quat q = pose.rotation;
    return btTransform({q.x, q.y, q.z, q.w}, to_bullet(pose.position));
}

// 1. Bodies. Bullet puts a body's origin at its centre of mass, along its principal axes. wreck
// works in the car's own frame, so each body remembers the way between the two.

// Bullet's shapes point at their data and own none of it.
struct Collider {
    std::unique_ptr<btTriangleMesh> triangles;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;  // the last holds the others
    btTransform to_body;

    Collider(const Shape& shape, const btTransform& frame) : to_body(frame.inverse()) {
        shapes.emplace_back(std::visit([this](const auto& one) { return make(one); }, shape));
    }
    btCollisionShape* make(Plane) { return new btStaticPlaneShape({0, 1, 0}, 0); }
    btCollisionShape* make(Sphere sphere) { return new btSphereShape(sphere.radius); }
    btCollisionShape* make(Cylinder c) {
        return new btCylinderShape({c.radius, c.half_height, c.radius});
    }
    btCollisionShape* make(Box box) {
        auto* shape = new btBoxShape(to_bullet(box.half_extents));
        shape->setMargin(box_margin_m);
        return shape;
    }
    btCollisionShape* make(const Triangles& mesh) {
        triangles = std::make_unique<btTriangleMesh>();
        for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const auto corner = [&](size_t k) {
                return to_bullet(mesh.points[mesh.indices[i + k]]);
            };
            triangles->addTriangle(corner(0), corner(1), corner(2));
        }
        return new btBvhTriangleMeshShape(triangles.get(), true);
    }
    btCollisionShape* make(const Hulls& hulls) {
        const auto make_hull = [&](std::span<const Vec3> points) {
            auto* hull = new btConvexHullShape;
            for (const Vec3 point : points) hull->addPoint(to_body * to_bullet(point), false);
            hull->setMargin(hulls.margin);
            hull->recalcLocalAabb();
            return hull;
        };
        if (hulls.points.size() == 1) return make_hull(hulls.points[0]);
        auto* compound = new btCompoundShape;
        for (const std::vector<Vec3>& points : hulls.points) {
            compound->addChildShape(btTransform::getIdentity(),
                                    shapes.emplace_back(make_hull(points)).get());
        }
        return compound;
    }
};

struct BulletBody final : Body {
    BulletBody(btDiscreteDynamicsWorld& in, const Shape& shape, const Pose& pose,
               const Traits& traits)
        : world(in) {
        Traits::operator=(traits);
        build(shape, pose);
        rigid.setFriction(friction);
        rigid.setRestitution(restitution);
        rigid.setDamping(0, 1 - std::exp(-spin_damping));
        rigid.setSleepingThresholds(0.08F, 1.5F);
        rigid.setUserPointer(this);
        world.addRigidBody(&rigid);
    }
    ~BulletBody() override { world.removeRigidBody(&rigid); }

    void build(const Shape& shape, const Pose& at) {
        frame = btTransform(btMatrix3x3::getIdentity(), to_bullet(mass.center));
        if (!is_fixed()) {
            const auto& i = mass.inertia;
            const float scale = i[0] + i[4] + i[8];  // Bullet's thresholds suit numbers near 1
            btMatrix3x3 tensor =
                btMatrix3x3(i[0], i[1], i[2], i[3], i[4], i[5], i[6], i[7], i[8]) * (1 / scale);
            tensor.diagonalize(frame.getBasis(), 1e-6F, 32);
            rigid.setMassProps(mass.kg,
                               btVector3(tensor[0][0], tensor[1][1], tensor[2][2]) * scale);
        }
        collider = std::make_unique<Collider>(shape, frame);
        rigid.setCollisionShape(collider->shapes.back().get());
        rigid.setCenterOfMassTransform(transform_of(at) * frame);
    }

    Pose pose() const override {
        const btTransform t = rigid.getWorldTransform() * collider->to_body;
        const btQuaternion q = t.getRotation();
        return {from_bullet(t.getOrigin()), {q.x(), q.y(), q.z(), q.w()}};
    }
    Motion motion() const override {
        return {from_bullet(rigid.getLinearVelocity()), from_bullet(rigid.getAngularVelocity())};
    }
    void set_pose(const Pose& pose) override {
        rigid.setCenterOfMassTransform(transform_of(pose) * frame);
        world.updateSingleAabb(&rigid);
    }
    void set_motion(const Motion& motion) override {
        rigid.activate();
        rigid.setLinearVelocity(to_bullet(motion.velocity));
        rigid.setAngularVelocity(to_bullet(motion.spin));
    }
    void set_shape(const Shape& shape) override {
        // Cached contacts point into the old shape.
        world.getPairCache()->cleanProxyFromPairs(rigid.getBroadphaseHandle(),
                                                  world.getDispatcher());
        build(shape, pose());
        rigid.activate();
        world.updateSingleAabb(&rigid);
    }
    void apply_impulse(Vec3 impulse, Vec3 point) override {
        rigid.activate();
        rigid.applyImpulse(to_bullet(impulse), to_bullet(point) - rigid.getCenterOfMassPosition());
    }

    btDiscreteDynamicsWorld& world;
    btTransform frame;  // from Bullet's body to the shape
    std::unique_ptr<Collider> collider;
    btRigidBody rigid{0, nullptr, nullptr};
};

BulletBody& body_of(const btCollisionObject* object) {
    return *static_cast<BulletBody*>(object->getUserPointer());
}
BulletBody& body_of(const btBroadphaseProxy* proxy) {
    return body_of(static_cast<const btCollisionObject*>(proxy->m_clientObject));
}

}  // namespace

BulletWorld::BulletWorld() {
    dynamics_.setGravity(to_bullet(gravity));
    dynamics_.setForceUpdateAllAabbs(false);
    dynamics_.getPairCache()->setOverlapFilterCallback(&groups_);
    // Parting bodies that overlap must move them and not speed them up, or shards would explode.
    dynamics_.getSolverInfo().m_splitImpulsePenetrationThreshold = -0.0005F;
}

bool BulletWorld::Groups::needBroadphaseCollision(btBroadphaseProxy* a,
                                                  btBroadphaseProxy* b) const {
    return body_of(a).meets(body_of(b)) && !(body_of(a).is_fixed() && body_of(b).is_fixed());
}

std::unique_ptr<Body> BulletWorld::make_body(const Shape& shape, const Pose& pose,
                                             const Traits& traits) {
    return std::make_unique<BulletBody>(dynamics_, shape, pose, traits);
}

btRigidBody& BulletWorld::rigid(Body& body) { return static_cast<BulletBody&>(body).rigid; }

// 2. A step. Substeps would leave only the last one's impulses in the manifolds.
void BulletWorld::simulate(float seconds) {
    for (const auto& owned : bodies_) {
        auto& body = static_cast<BulletBody&>(*owned);
        if (body.force == Vec3{} && body.torque == Vec3{}) continue;
        body.rigid.activate();
        body.rigid.applyCentralForce(to_bullet(body.force));
        body.rigid.applyTorque(to_bullet(body.torque));
    }
    dynamics_.stepSimulation(seconds, 0);
    for (int m = 0; m < dispatcher_.getNumManifolds(); ++m) {
        const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(m);
        BulletBody& a = body_of(manifold.getBody0());
        BulletBody& b = body_of(manifold.getBody1());
        if (!a.rigid.isActive() && !b.rigid.isActive()) continue;  // its impulses are old
        for (int i = 0; i < manifold.getNumContacts(); ++i) {
            const btManifoldPoint& p = manifold.getContactPoint(i);
            // A pole that is slicing between two hulls overlaps them, and hardly pushes.
            if (p.m_appliedImpulse <= 0 && p.getDistance() >= 0) continue;
            const Vec3 normal = from_bullet(p.m_normalWorldOnB);
            note({&a, &b, from_bullet(p.m_positionWorldOnB), normal, p.m_appliedImpulse});
            note({&b, &a, from_bullet(p.m_positionWorldOnA), -normal, p.m_appliedImpulse});
        }
    }
}

// 3. Casts, for the wheels and for the driver's probes.
std::optional<Hit> BulletWorld::cast_ray(Vec3 from, Vec3 path, const Filter& wanted) const {
    struct Nearest : btCollisionWorld::ClosestRayResultCallback {
        using ClosestRayResultCallback::ClosestRayResultCallback;
        bool needsCollision(btBroadphaseProxy* proxy) const override {
            return (*filter)(body_of(proxy));
        }
        const Filter* filter = nullptr;
    } ray(to_bullet(from), to_bullet(from + path));
    ray.filter = &wanted;
    dynamics_.rayTest(ray.m_rayFromWorld, ray.m_rayToWorld, ray);
    if (!ray.hasHit()) return std::nullopt;
    return Hit{&body_of(ray.m_collisionObject), from_bullet(ray.m_hitPointWorld),
               from_bullet(ray.m_hitNormalWorld), ray.m_closestHitFraction};
}

FirstHits BulletWorld::cast_tyre(const Tyre& tyre, Vec3 path, const Filter& wanted) const {
    struct Every : btCollisionWorld::ConvexResultCallback {
        bool needsCollision(btBroadphaseProxy* proxy) const override {
            return (*filter)(body_of(proxy));
        }
        btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool in_world) override {
            const btCollisionObject* object = hit.m_hitCollisionObject;
            const btVector3& normal = hit.m_hitNormalLocal;
            found.offer(
                {&body_of(object), from_bullet(hit.m_hitPointLocal),
                 from_bullet(in_world ? normal : object->getWorldTransform().getBasis() * normal),
                 hit.m_hitFraction});
            return m_closestHitFraction;  // still 1, so the sweep goes on
        }
        const Filter* filter = nullptr;
        FirstHits found;
    } sweep;
    sweep.filter = &wanted;
    btCylinderShapeX shape({tyre.half_width, tyre.radius, tyre.radius});
    shape.setMargin(std::min(tyre_margin_m, tyre.half_width / 2));
    dynamics_.convexSweepTest(&shape, transform_of(tyre.pose), transform_of(Pose{path} * tyre.pose),
                              sweep);
    return sweep.found;
}

}  // namespace example
