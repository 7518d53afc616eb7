// Joints, masses, the cabin and the tailpipes.
#include "cook/rig/rig.hpp"

#include "cook/guess/box_car.hpp"
#include "runtime/base/functions.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

Vec3 opened(const Joint& joint, Vec3 point) {
    return turn_about(joint.anchor, from_axis_angle(joint.axis, joint.max_angle)) * point;
}

}  // namespace

TEST_CASE("doors hang on their front edges and swing outwards") {
    const Imported car = import(box_car());
    for (const auto& [name, side] : {std::pair("Door_L", 1.0F), std::pair("Door_R", -1.0F)}) {
        const Joint& joint = *car.part(name).joint;
        CHECK(joint.type == WRECK_JOINT_HINGE);
        CHECK(distance(joint.anchor, {side * 0.9F, 0.6F, 0.7F}) < 1e-5F);
        const Vec3 edge = opened(joint, {side * 0.9F, 0.6F, -0.4F});
        CHECK(side * edge.x == Approx(0.9 + 1.1 * std::sin(double{joint.max_angle})));
        CHECK(edge.y == Approx(0.6));
    }
}

TEST_CASE("lids hang at the cabin and lift, and a tailgate hangs from its top") {
    Scene scene = box_car();
    const Imported car = import(scene);
    CHECK(distance(car.part("Hood").joint->anchor, {0, 0.87F, 0.8F}) < 1e-5F);
    CHECK(opened(*car.part("Hood").joint, {0, 0.87F, 2.1F}).y > 1.8F);
    CHECK(distance(car.part("Trunk").joint->anchor, {0, 0.95F, -1.35F}) < 1e-5F);
    CHECK(opened(*car.part("Trunk").joint, {0, 0.95F, -2.1F}).y > 1.5F);

    scene.nodes[node_named(scene, "Trunk")].name = "Deck";
    add_box(scene, add_node(scene, "Back door"), paint,
            {{-0.7F, 0.5F, -2.2F}, {0.7F, 1.4F, -2.18F}});
    const Joint gate = *import(scene).part("Back door").joint;
    CHECK(gate.anchor.y == Approx(1.4));
    CHECK(opened(gate, {0, 0.5F, -2.2F}).z < -2.9F);
}

TEST_CASE("a bumper's free end drops, but not through the road") {
    const Joint joint = *import(box_car()).part("Bumper_Front").joint;
    REQUIRE(joint.type == WRECK_JOINT_TWO_MOUNTS);
    CHECK(distance(joint.anchor, joint.second_anchor) == Approx(1.76));
    const Vec3 corner = opened(joint, {joint.second_anchor.x, 0.3F, 2.2F});
    CHECK(corner.y < 0.05F);
    CHECK(corner.y >= 0);
}

TEST_CASE("small parts dangle from where they are mounted, or have no joint") {
    Scene scene = box_car();
    add_cylinder(scene, add_node(scene, "Fan"), chrome, {0, 0.55F, 1.9F}, {0, 0, 0.02F}, 0.3F);
    const Imported car = import(scene);
    CHECK(car.part("Mirror_R").joint->type == WRECK_JOINT_BALL);
    CHECK(car.part("Mirror_R").joint->anchor.x == Approx(-0.88));
    CHECK(car.part("Exhaust").joint->anchor.z == Approx(-1.4));
    for (const char* name : {"Wheel_FL", "Windshield", "Headlight_L", "Fan"})
        CHECK(car.part(name).joint->type == WRECK_JOINT_NONE);
    CHECK(car.part("Fan").joint->axis == Vec3{0, 0, 1});
    CHECK((*car.part("Fan").rigid && *car.part("Wheel_FL").rigid && !*car.part("Hood").rigid));
    REQUIRE(car.model.points.size() == 1);
    CHECK(car.model.points[0].part == car.index("Exhaust"));
    CHECK(distance(car.model.points[0].position, {-0.4F, 0.17F, -2.2F}) < 1e-4F);
}

TEST_CASE("masses add up, and go with the cube of the size") {
    const Model car = import(box_car()).model;
    const Model half = import(box_car(), {.length = 2.25F}).model;
    CHECK(*car.mass == Approx(1400).epsilon(0.02));
    float sum = 0;
    for (size_t i = 0; i < car.parts.size(); ++i) {
        sum += *car.parts[i].mass;
        CHECK(*half.parts[i].mass == Approx(*car.parts[i].mass / 8).epsilon(1e-3));
    }
    CHECK(sum == Approx(*car.mass));
}

TEST_CASE("the cabin holds the seats, and the engine is ahead of it") {
    const Model car = import(box_car(), as_modelled).model;
    const Vec3 seat{0.35F, 0.9F, -0.42F};
    CHECK(car.cabin->nearest(seat) == seat);
    CHECK(car.components[WRECK_COMPONENT_ENGINE]->z > car.cabin->high.z + 0.5F);
    CHECK(car.components[WRECK_COMPONENT_RADIATOR]->z > car.components[WRECK_COMPONENT_ENGINE]->z);
    CHECK(car.components[WRECK_COMPONENT_RADIATOR]->z < 2.15F);
}

TEST_CASE("what is set stays, and parts without geometry do no harm") {
    Warnings warnings;
    Model model = build_model(box_car(), {}, warnings);
    model.mass = 900;
    model.parts[1].mass = 33;
    for (uint32_t kind = 0; kind <= WRECK_PART_SPINNER + 1; ++kind)
        model.parts.push_back({.name = std::to_string(kind), .kind = kind});
    complete_rig(model);
    CHECK((model.mass == 900 && model.parts[1].mass == 33));
    for (const Part& part : model.parts) CHECK((*part.mass > 0 && is_finite(part.joint->anchor)));
    Model again = model;
    complete_rig(again);
    CHECK(differences(model, again) == "");
}
