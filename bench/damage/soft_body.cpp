// For reference, a different job: a Bullet soft body that is the car's physics as well as its
// shape. One iteration is one tick of a lattice against a wall, with the mesh brought up to date.
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include "baseline.hpp"
#include "runtime/asset/grid.hpp"

namespace wreck::bench {
namespace {

constexpr NodeBox lattice{{0, 0, 0}, {5, 3, 12}};

// Each node is linked to its 26 neighbours.
void link_lattice(btSoftBody& body) {
    for_each_node(lattice, [&](int32_t x, int32_t y, int32_t z) {
        const auto from = static_cast<int>(lattice.index(x, y, z));
        for_each_node(intersect(lattice, {{x - 1, y - 1, z - 1}, {x + 1, y + 1, z + 1}}),
                      [&](int32_t i, int32_t j, int32_t k) {
                          const auto to = static_cast<int>(lattice.index(i, j, k));
                          if (to > from) body.appendLink(from, to);
                      });
    });
}

void soft_body_tick(benchmark::State& state) {
    const wreck_asset_info info = host::info_of(subject().asset.get());
    const Vec3 low = from_c(info.bounds_min);
    const Vec3 size = from_c(info.bounds_max) - low;
    const Vec3 cell{size.x / lattice.high[0], size.y / lattice.high[1], size.z / lattice.high[2]};
    const Grid unit_grid{{}, 1};
    std::vector<btVector3> nodes;
    for_each_node(lattice, [&](int32_t x, int32_t y, int32_t z) {
        const Vec3 p = low + multiply(unit_grid.position(x, y, z), cell);
        nodes.emplace_back(p.x, p.y, p.z);
    });
    std::vector<Cell> cells;
    for (const Vec3 p : subject().positions) {
        cells.push_back(
            unit_grid.locate(multiply(p - low, {1 / cell.x, 1 / cell.y, 1 / cell.z}), lattice));
    }

    btBoxShape slab({5, 5, 1});
    btCollisionObject wall;
    wall.setCollisionShape(&slab);
    wall.getWorldTransform().setOrigin({0, 0, info.bounds_max.z + 1});
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.getWorldInfo().m_gravity = {0, 0, 3 * 9.81F};
    btSoftBody body(&world.getWorldInfo(), static_cast<int>(nodes.size()), nodes.data(), nullptr);
    link_lattice(body);
    body.setTotalMass(info.mass);
    body.m_cfg.piterations = 8;
    world.addCollisionObject(&wall);
    world.addSoftBody(&body);

    Baseline mesh(subject());
    std::vector<Vec3> places(nodes.size());
    for ([[maybe_unused]] const auto iteration : state) {
        world.stepSimulation(tick_s, 0);
        for (size_t i = 0; i < places.size(); ++i) {
            const btVector3& p = body.m_nodes[static_cast<int>(i)].m_x;
            places[i] = {p.x(), p.y(), p.z()};
        }
        for (size_t i = 0; i < cells.size(); ++i) {
            mesh.positions[i] = interpolate(lattice, cells[i], [&](size_t n) { return places[n]; });
        }
        mesh.rebuild_normals();
        benchmark::ClobberMemory();
    }
    state.counters["nodes"] = static_cast<double>(nodes.size());
    world.removeSoftBody(&body);
    world.removeCollisionObject(&wall);
}

BENCHMARK(soft_body_tick)->Name("soft_body/tick");

}  // namespace
}  // namespace wreck::bench
