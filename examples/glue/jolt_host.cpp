#include "jolt_host.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceMask.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterMask.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterMask.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace example {
namespace {

constexpr uint32_t most_bodies = 8192, most_pairs = 16384;
constexpr int worker_threads = 2;
constexpr float rounding_m = 0.01F;
constexpr uint32_t fixed_bit = 1, moving_bit = 2;

JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
JPH::Quat to_jolt(Quat q) { return JPH::Quat(q.x, q.y, q.z, q.w).Normalized(); }
Vec3 from_jolt(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
Body& body_of(const JPH::Body& body) {
    return *std::bit_cast<Body*>(uintptr_t(body.GetUserData()));
}

// 1. Bodies. Jolt keeps a body's origin apart from its centre of mass, as wreck does.

JPH::ShapeRefC created(const JPH::ShapeSettings& settings) {
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (result.HasError())
        throw std::runtime_error(std::string("Jolt: ") + result.GetError().c_str());
    return result.Get();
}

JPH::ShapeRefC shape_of(Plane) { return new JPH::PlaneShape(JPH::Plane(JPH::Vec3::sAxisY(), 0)); }
JPH::ShapeRefC shape_of(Box box) {
    return new JPH::BoxShape(to_jolt(box.half_extents), rounding_m);
}
JPH::ShapeRefC shape_of(Sphere sphere) { return new JPH::SphereShape(sphere.radius); }
JPH::ShapeRefC shape_of(Cylinder c) {
    return new JPH::CylinderShape(c.half_height, c.radius, rounding_m);
}

JPH::ShapeRefC shape_of(const Triangles& mesh) {
    JPH::TriangleList list;
    for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const auto corner = [&](size_t k) { return to_jolt(mesh.points[mesh.indices[i + k]]); };
        list.emplace_back(corner(0), corner(1), corner(2));
    }
    return created(JPH::MeshShapeSettings(list));
}

JPH::ShapeRefC shape_of(const Hulls& hulls) {
    JPH::StaticCompoundShapeSettings compound;
    for (const std::vector<Vec3>& points : hulls.points) {
        JPH::Array<JPH::Vec3> corners;
        Bounds box;
        for (const Vec3 point : points) {
            corners.push_back(to_jolt(point));
            box.add(point);
        }
        // Jolt refuses points that are nearly in a line, as a crushed strip of trim may be.
        const auto hull = JPH::ConvexHullShapeSettings(corners, hulls.margin).Create();
        const Box stand_in{max(box.size() / 2, Vec3{1, 1, 1} * rounding_m)};
        compound.AddShape(to_jolt(hull.IsValid() ? Vec3{} : box.center()), JPH::Quat::sIdentity(),
                          hull.IsValid() ? JPH::ShapeRefC(hull.Get()) : shape_of(stand_in));
    }
    return created(compound);
}

struct JoltBody final : Body {
    JoltBody(JPH::BodyInterface& in, const Shape& shape, const Pose& pose, const Traits& traits)
        : bodies(in) {
        Traits::operator=(traits);
        JPH::BodyCreationSettings settings(
            collider(shape), to_jolt(pose.position), to_jolt(pose.rotation),
            is_fixed() ? JPH::EMotionType::Static : JPH::EMotionType::Dynamic,
            JPH::ObjectLayerPairFilterMask::sGetObjectLayer(is_fixed() ? fixed_bit : moving_bit));
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
        settings.mMassPropertiesOverride = properties();
        settings.mFriction = friction;
        settings.mRestitution = restitution;
        settings.mLinearDamping = 0;
        settings.mAngularDamping = spin_damping;
        settings.mUserData = std::bit_cast<uintptr_t>(static_cast<Body*>(this));
        rigid = bodies.CreateBody(settings);
        if (rigid == nullptr) throw std::runtime_error("Jolt has no room for another body");
        bodies.AddBody(handle = rigid->GetID(), JPH::EActivation::Activate);
    }
    ~JoltBody() override {
        bodies.RemoveBody(handle);
        bodies.DestroyBody(handle);
    }

    JPH::MassProperties properties() const {
        const auto& i = mass.inertia;
        return {mass.kg, JPH::Mat44({i[0], i[1], i[2], 0}, {i[3], i[4], i[5], 0},
                                    {i[6], i[7], i[8], 0}, JPH::Vec3::sZero())};
    }
    // The centre of mass is the car's, and not that of its hulls.
    JPH::ShapeRefC collider(const Shape& shape) const {
        const JPH::ShapeRefC made =
            std::visit([](const auto& one) { return shape_of(one); }, shape);
        if (is_fixed()) return made;
        return new JPH::OffsetCenterOfMassShape(made,
                                                to_jolt(mass.center) - made->GetCenterOfMass());
    }

    Pose pose() const override {
        const JPH::Quat q = bodies.GetRotation(handle);
        return {from_jolt(bodies.GetPosition(handle)), {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}};
    }
    Motion motion() const override {
        return {from_jolt(bodies.GetLinearVelocity(handle)),
                from_jolt(bodies.GetAngularVelocity(handle))};
    }
    void set_pose(const Pose& pose) override {
        bodies.SetPositionAndRotation(handle, to_jolt(pose.position), to_jolt(pose.rotation),
                                      JPH::EActivation::Activate);
    }
    void set_motion(const Motion& motion) override {
        bodies.SetLinearAndAngularVelocity(handle, to_jolt(motion.velocity), to_jolt(motion.spin));
    }
    void set_shape(const Shape& shape) override {
        bodies.SetShape(handle, collider(shape), false, JPH::EActivation::Activate);
        if (!is_fixed())
            rigid->GetMotionProperties()->SetMassProperties(JPH::EAllowedDOFs::All, properties());
    }
    void apply_impulse(Vec3 impulse, Vec3 point) override {
        bodies.AddImpulse(handle, to_jolt(impulse), to_jolt(point));
    }

    JPH::BodyInterface& bodies;
    JPH::Body* rigid = nullptr;
    JPH::BodyID handle;
};

struct Wanted final : JPH::BodyFilter {
    explicit Wanted(const Filter& wanted) : filter(wanted) {}
    bool ShouldCollideLocked(const JPH::Body& body) const override { return filter(body_of(body)); }
    const Filter& filter;
};

class JoltWorld final : public World, JPH::ContactListener {
public:
    JoltWorld() {
        layers_.ConfigureLayer(JPH::BroadPhaseLayer(0), fixed_bit, 0);
        layers_.ConfigureLayer(JPH::BroadPhaseLayer(1), moving_bit, 0);
        system_.Init(most_bodies, 0, most_pairs, most_pairs, layers_, layer_filter_, pair_filter_);
        system_.SetGravity(to_jolt(gravity));
        system_.SetContactListener(this);
        // Bullet's rule for friction, so that a level plays alike on both.
        system_.SetCombineFriction(
            [](const JPH::Body& a, const JPH::SubShapeID&, const JPH::Body& b,
               const JPH::SubShapeID&) { return a.GetFriction() * b.GetFriction(); });
    }
    ~JoltWorld() override { bodies_.clear(); }

    // 2. Casts, for the wheels and for the driver's probes.
    std::optional<Hit> cast_ray(Vec3 from, Vec3 path, const Filter& wanted) const override {
        const JPH::RRayCast ray{to_jolt(from), to_jolt(path)};
        JPH::RayCastResult hit;
        if (!system_.GetNarrowPhaseQueryNoLock().CastRay(ray, hit, {}, {}, Wanted(wanted)))
            return std::nullopt;
        const JPH::Body& body = find_jolt(hit.mBodyID);
        const JPH::RVec3 point = ray.GetPointOnRay(hit.mFraction);
        return Hit{&body_of(body), from_jolt(point),
                   from_jolt(body.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point)),
                   hit.mFraction};
    }

    FirstHits cast_tyre(const Tyre& tyre, Vec3 path, const Filter& wanted) const override {
        const JPH::CylinderShape shape(tyre.half_width, tyre.radius,
                                       std::min(rounding_m, tyre.half_width));
        shape.SetEmbedded();
        const Quat laid_down = tyre.pose.rotation * from_axis_angle(forward, pi / 2);
        const JPH::RShapeCast cast(
            &shape, JPH::Vec3::sOne(),
            JPH::RMat44::sRotationTranslation(to_jolt(laid_down), to_jolt(tyre.pose.position)),
            to_jolt(path));
        JPH::AllHitCollisionCollector<JPH::CastShapeCollector> all;
        system_.GetNarrowPhaseQueryNoLock().CastShape(cast, {}, JPH::RVec3::sZero(), all, {}, {},
                                                      Wanted(wanted));
        FirstHits found;
        for (const JPH::ShapeCastResult& hit : all.mHits) {
            if (hit.mFraction <= 0) continue;  // it began inside, so the normal means nothing
            found.offer({&body_of(find_jolt(hit.mBodyID2)), from_jolt(hit.mContactPointOn2),
                         normalize(from_jolt(-hit.mPenetrationAxis), up), hit.mFraction});
        }
        return found;
    }

private:
    const JPH::Body& find_jolt(JPH::BodyID id) const {
        return *system_.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    std::unique_ptr<Body> make_body(const Shape& shape, const Pose& pose,
                                    const Traits& traits) override {
        return std::make_unique<JoltBody>(system_.GetBodyInterfaceNoLock(), shape, pose, traits);
    }

    // 3. A step.
    void simulate(float seconds) override {
        for (const auto& owned : bodies_) {
            const auto& body = static_cast<JoltBody&>(*owned);
            if (body.force == Vec3{} && body.torque == Vec3{}) continue;
            body.bodies.AddForceAndTorque(body.handle, to_jolt(body.force), to_jolt(body.torque));
        }
        step_seconds_ = seconds;
        system_.Update(seconds, 1, &scratch_, &jobs_);
    }

    // 4. Contacts, from several threads and before the solver, so with no impulse.
    JPH::ValidateResult OnContactValidate(const JPH::Body& a, const JPH::Body& b, JPH::RVec3Arg,
                                          const JPH::CollideShapeResult&) override {
        return body_of(a).meets(body_of(b)) ? JPH::ValidateResult::AcceptAllContactsForThisBodyPair
                                            : JPH::ValidateResult::RejectAllContactsForThisBodyPair;
    }
    void OnContactAdded(const JPH::Body& a, const JPH::Body& b,
                        const JPH::ContactManifold& manifold, JPH::ContactSettings&) override {
        const Vec3 normal = from_jolt(manifold.mWorldSpaceNormal);  // from a to b
        for (uint32_t i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
            const JPH::RVec3 on_a = manifold.GetWorldSpaceContactPointOn1(i);
            const JPH::RVec3 on_b = manifold.GetWorldSpaceContactPointOn2(i);
            // Jolt also reports points that are near. Those that will not meet are no contact.
            const float closing =
                dot(from_jolt(a.GetPointVelocity(on_a) - b.GetPointVelocity(on_b)), normal);
            if (dot(from_jolt(on_b - on_a), normal) > std::max(closing * step_seconds_, 0.001F))
                continue;
            note({&body_of(b), &body_of(a), from_jolt(on_a), normal});
            note({&body_of(a), &body_of(b), from_jolt(on_b), -normal});
        }
    }
    void OnContactPersisted(const JPH::Body& a, const JPH::Body& b,
                            const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override {
        OnContactAdded(a, b, manifold, settings);
    }

    JPH::BroadPhaseLayerInterfaceMask layers_{2};
    JPH::ObjectVsBroadPhaseLayerFilterMask layer_filter_{layers_};
    JPH::ObjectLayerPairFilterMask pair_filter_;
    JPH::TempAllocatorImplWithMallocFallback scratch_{16 << 20};
    JPH::JobSystemThreadPool jobs_{JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, worker_threads};
    float step_seconds_ = 0;
    JPH::PhysicsSystem system_;
};

}  // namespace

std::unique_ptr<World> make_jolt_world() {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return std::make_unique<JoltWorld>();
}

}  // namespace example
