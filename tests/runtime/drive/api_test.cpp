// Misuse, memory and saved state, for the drive and its driver.
#include <cstring>
#include <limits>

#include "runtime/asset/container.hpp"
#include "runtime/drive/host.hpp"
#include "support/files.hpp"

using namespace host;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

wreck_result creating(void (*change)(Design&)) {
    Design design;
    change(design);
    wreck_drive* drive = nullptr;
    const wreck_result result = design.create(&drive);
    CHECK((drive != nullptr) == (result == WRECK_OK));
    wreck_drive_destroy(drive);
    return result;
}

// Follows a square with a round post on its first side.
struct Chauffeur {
    explicit Chauffeur(Car& driven) : car(driven) {
        wreck_driver* made = nullptr;
        REQUIRE(wreck_driver_create(car.drive.get(), nullptr, &made) == WRECK_OK);
        driver.reset(made);
        const Design& d = car.design;
        const std::array<wreck_waypoint, 4> path{
            {{to_c(d.at(0, 0, 40))}, {to_c(d.at(30, 5, 40))}, {to_c(d.at(30, 0, 0))}, {}}};
        REQUIRE(wreck_driver_set_path(made, path.data(), 4, sizeof path[0], WRECK_PATH_LOOP) ==
                WRECK_OK);
    }
    void cast(wreck_probe& probe) const {
        const Vec3 start = car.motion.pose * from_c(probe.start);
        const Vec3 direction = rotate(car.motion.pose.rotation, from_c(probe.direction));
        const Vec3 to_post = car.design.at(0.4F, 0.7F, 20) - start;
        const float along = dot(to_post, direction);
        const float inside = square(2 * car.design.settings.space.units_per_metre) -
                             (dot(to_post, to_post) - square(along));
        probe.distance = along - std::sqrt(std::max(inside, 0.0F));
        probe.hit = inside > 0 && probe.distance > 0 && probe.distance < probe.length ? 1 : 0;
        probe.normal = to_c(-from_c(probe.direction));
    }
    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            std::array<wreck_probe, WRECK_DRIVER_PROBES> probes{};
            wreck_driver_read_probes(driver.get(), probes.data(), probes.size(), sizeof probes[0]);
            for (wreck_probe& probe : probes) cast(probe);
            const wreck_transform pose = to_c(car.motion.pose);
            if (wreck_driver_update(driver.get(), &pose, probes.data(), probes.size(),
                                    sizeof probes[0], tick) != WRECK_OK) {
                FAIL("the update was refused");
            }
            wreck_drive_controls controls;
            wreck_driver_get_controls(driver.get(), &controls, sizeof controls);
            car.advance(controls);
            nearest_to_post = std::min(nearest_to_post, distance(car.position(), {0.4F, 0, 20}));
        }
    }
    uint32_t reached() const {
        wreck_driver_status status;
        REQUIRE(wreck_driver_get_status(driver.get(), &status, sizeof status) == WRECK_OK);
        return status.waypoints_reached;
    }
    std::vector<std::byte> saved() const {
        std::vector<std::byte> bytes(8192);
        size_t size = 0;
        REQUIRE(wreck_driver_save(driver.get(), bytes.data(), bytes.size(), &size) == WRECK_OK);
        bytes.resize(size);
        return bytes;
    }

    Car& car;
    std::unique_ptr<wreck_driver, void (*)(wreck_driver*)> driver{nullptr, wreck_driver_destroy};
    float nearest_to_post = 100;
};

}  // namespace

TEST_CASE("settings that cannot be a vehicle are refused by name") {
    CHECK(creating([](Design&) {}) == WRECK_OK);
    CHECK(creating([](Design& d) { d.settings.size = 8; }) == WRECK_ERROR_STRUCT_SIZE);
    CHECK(creating([](Design& d) { d.wheels[3].size += 4; }) == WRECK_ERROR_STRUCT_SIZE);
    CHECK(creating([](Design& d) { d.settings.mass = not_a_number; }) == WRECK_ERROR_NOT_FINITE);
    CHECK(creating([](Design& d) { d.wheels[2].center.y = not_a_number; }) ==
          WRECK_ERROR_NOT_FINITE);
    const std::vector<void (*)(Design&)> out_of_range{
        [](Design& d) { d.settings.space.up = d.settings.space.left; },
        [](Design& d) { d.settings.curve_count = 17; },
        [](Design& d) { d.settings.curve_rpm[2] = d.settings.curve_rpm[1]; },
        [](Design& d) { d.settings.gear_count = 6; },
        [](Design& d) { d.settings.center_of_mass.z = 2; },
        [](Design& d) { d.wheels[1].radius = 0; }};
    for (const auto change : out_of_range) CHECK(creating(change) == WRECK_ERROR_OUT_OF_RANGE);
    wreck_drive* drive = nullptr;
    const Design d;
    CHECK(wreck_drive_create(nullptr, d.wheels.data(), 4, sizeof d.wheels[0], &drive) ==
          WRECK_ERROR_NULL_POINTER);
    CHECK(wreck_drive_create(&d.settings, d.wheels.data(), 17, sizeof d.wheels[0], &drive) ==
          WRECK_ERROR_OUT_OF_RANGE);
}

TEST_CASE("half an allocator is a null pointer") {
    constexpr wreck_allocator half{[](void*, size_t, size_t) -> void* { return nullptr; }};
    Design design;
    design.settings.allocator = half;
    wreck_drive* drive = nullptr;
    CHECK(design.create(&drive) == WRECK_ERROR_NULL_POINTER);

    const Car car;
    wreck_driver_settings settings;
    REQUIRE(wreck_driver_settings_defaults(car.drive.get(), &settings, sizeof settings) ==
            WRECK_OK);
    settings.allocator = half;
    wreck_driver* driver = nullptr;
    CHECK(wreck_driver_create(car.drive.get(), &settings, &driver) == WRECK_ERROR_NULL_POINTER);
}

TEST_CASE("the default chassis lacks only its inertia, and the default ground its cast") {
    Car car{Design(WRECK_SPACE_UNREAL)};
    const wreck_chassis standing = car.chassis();
    wreck_chassis chassis;
    wreck_ground ground;
    REQUIRE(wreck_chassis_defaults(car.drive.get(), &chassis, sizeof chassis) == WRECK_OK);
    REQUIRE(wreck_ground_defaults(&ground, sizeof ground) == WRECK_OK);
    CHECK(distance(from_c(chassis.center_of_mass), from_c(standing.center_of_mass)) < 1e-3F);
    CHECK(distance(from_c(chassis.gravity), from_c(standing.gravity)) < 1);

    const auto step = [&] { return wreck_drive_step(car.drive.get(), &chassis, &ground, tick); };
    CHECK(step() == WRECK_ERROR_OUT_OF_RANGE);
    std::ranges::copy(standing.inertia, chassis.inertia);
    CHECK(step() == WRECK_ERROR_NULL_POINTER);
    ground.cast = Car::cast;
    ground.context = &car;
    REQUIRE(step() == WRECK_OK);
    CHECK(car.status().force.z == Approx(standing.mass * -standing.gravity.z).epsilon(0.01));
}

TEST_CASE("a refused call changes nothing") {
    Car car;
    car.run({.throttle = 1, .steering = 1, .gear = 1}, 0.1F);
    const auto before = car.saved();
    wreck_drive* drive = car.drive.get();
    wreck_chassis chassis = car.chassis();
    wreck_ground ground = car.ground();
    CHECK(wreck_drive_step(drive, &chassis, &ground, 0) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(wreck_drive_step(drive, &chassis, nullptr, tick) == WRECK_ERROR_NULL_POINTER);
    ground.cast = [](void*, const wreck_wheel_cast* cast, wreck_ground_hit* hits, uint32_t,
                     size_t) {
        hits[0].normal = {0, cast->wheel == 3 ? not_a_number : 1, 0};
        return 1U;
    };
    CHECK(wreck_drive_step(drive, &chassis, &ground, tick) == WRECK_ERROR_NOT_FINITE);
    ground.cast = [](void*, const wreck_wheel_cast*, wreck_ground_hit*, uint32_t room, size_t) {
        return room + 1;
    };
    CHECK(wreck_drive_step(drive, &chassis, &ground, tick) == WRECK_ERROR_OUT_OF_RANGE);
    ground = car.ground();
    chassis.inertia[4] = 0;
    CHECK(wreck_drive_step(drive, &chassis, &ground, tick) == WRECK_ERROR_OUT_OF_RANGE);

    const wreck_drive_controls sixth{.gear = 6};
    CHECK(wreck_drive_set_controls(drive, &sixth, sizeof sixth) == WRECK_ERROR_OUT_OF_RANGE);
    const wreck_wheel_state swollen{.radius = 1, .rolling_radius = 2};
    CHECK(wreck_drive_set_wheel_damage(drive, 0, &swollen, sizeof swollen) ==
          WRECK_ERROR_OUT_OF_RANGE);
    CHECK(wreck_drive_set_wheel_damage(drive, 4, &swollen, sizeof swollen) ==
          WRECK_ERROR_BAD_INDEX);
    std::array<std::byte, 16> small{};
    size_t size = 0;
    CHECK(wreck_drive_save(drive, small.data(), small.size(), &size) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
    CHECK(car.saved() == before);
}

TEST_CASE("the table of surfaces fills up, and an unknown one is concrete") {
    Car car;
    wreck_drive_surface surface{0.3F, 0, 0};
    const auto set = [&](uint32_t id) {
        return wreck_drive_set_surface(car.drive.get(), id, &surface, sizeof surface);
    };
    for (uint32_t i = 0; i < WRECK_DRIVE_MAX_SURFACES; ++i) REQUIRE(set(1000 + i) == WRECK_OK);
    CHECK(set(999) == WRECK_ERROR_FULL);
    CHECK(set(1000) == WRECK_OK);
    CHECK(set(200) == WRECK_ERROR_OUT_OF_RANGE);
    REQUIRE(wreck_drive_get_surface(car.drive.get(), 999, &surface, sizeof surface) == WRECK_OK);
    CHECK(surface.friction == 0.95F);
}

TEST_CASE("a tyre keeps its three highest contacts, and ignores walls") {
    Car car;
    const wreck_chassis chassis = car.chassis();
    wreck_ground ground = car.ground();
    // Planes that would each hold the hub at one height; the first is too steep to count.
    ground.cast = [](void*, const wreck_wheel_cast* cast, wreck_ground_hit* hits, uint32_t,
                     size_t) {
        constexpr std::array<Vec2, 5> slopes_and_travels{
            {{1.3F, 0.1F}, {0.6F, 0.047F}, {0, 0.048F}, {-0.3F, 0.05F}, {0.3F, 0.049F}}};
        for (uint32_t i = 0; i < 5; ++i) {
            const auto [slope, travel] = slopes_and_travels[i];
            const Vec3 normal{0, std::cos(slope), std::sin(slope)};
            hits[i] = {i, to_c(Vec3{cast->start.x, 0.35F + travel, cast->start.z} - normal * 0.35F),
                       to_c(normal)};
        }
        return 5U;
    };
    REQUIRE(wreck_drive_step(car.drive.get(), &chassis, &ground, tick) == WRECK_OK);
    CHECK(car.wheel(0).contact_count == 3);
    CHECK(car.wheel(0).travel == Approx(0.05).margin(1e-5));
    CHECK(car.wheel(0).other == 3);
    CHECK(std::abs(car.wheel(0).normal.z) < 0.02F);
}

TEST_CASE("a drive and a driver take one block each, and report when there is none") {
    struct Heap {
        int allowed = 0, live = 0;
    } heap;
    Design design;
    design.settings.allocator = {[](void* context, size_t size, size_t alignment) -> void* {
                                     Heap& h = *static_cast<Heap*>(context);
                                     if (h.live == h.allowed) return nullptr;
                                     ++h.live;
                                     return ::operator new(size, std::align_val_t{alignment});
                                 },
                                 [](void* context, void* block, size_t, size_t alignment) {
                                     --static_cast<Heap*>(context)->live;
                                     ::operator delete(block, std::align_val_t{alignment});
                                 },
                                 &heap};
    wreck_drive* drive = nullptr;
    CHECK(design.create(&drive) == WRECK_ERROR_OUT_OF_MEMORY);
    {
        heap.allowed = 1;
        Car car(design);
        wreck_driver* driver = nullptr;
        CHECK(wreck_driver_create(car.drive.get(), nullptr, &driver) == WRECK_ERROR_OUT_OF_MEMORY);
        heap.allowed = 2;
        Chauffeur(car).run(60);
    }
    CHECK(heap.live == 0);
}

TEST_CASE("restored into new objects, a drive and its driver go on to the same bits") {
    Car car;
    Chauffeur chauffeur(car);
    chauffeur.run(170);
    Car copy;
    Chauffeur second(copy);
    copy.motion = car.motion;
    const auto drive = car.saved();
    const auto driver = chauffeur.saved();
    REQUIRE(wreck_drive_restore(copy.drive.get(), drive.data(), drive.size()) == WRECK_OK);
    REQUIRE(wreck_driver_restore(second.driver.get(), driver.data(), driver.size()) == WRECK_OK);
    chauffeur.run(600);
    second.run(600);
    CHECK(copy.motion == car.motion);
    CHECK(copy.saved() == car.saved());
    CHECK(second.saved() == chauffeur.saved());
    // The same on every compiler and processor. It changes only with the model.
    CHECK(hash_bytes(car.saved()) == 0x3C16205B44AE2F19);
}

TEST_CASE("a drive and a driver saved by each release are restored") {
    const std::string folder =
        WRECK_SOURCE_DIR "/tests/fixtures/" + std::string(GENERATE("", "2/"));
    Car car;
    const auto drive = test::read_bytes(folder + "jump.drive");
    REQUIRE(wreck_drive_restore(car.drive.get(), drive.data(), drive.size()) == WRECK_OK);
    CHECK(car.status().speed == 5);
    CHECK(car.status().gear == 1);
    CHECK(car.status().rpm == Approx(6200));
    CHECK(car.status().steering_angle == Approx(0.31));
    CHECK(car.wheel(0).travel == Approx(-0.14));
    CHECK(car.wheel(0).spin == Approx(42.8).epsilon(0.01));
    CHECK(car.wheel(3).hub.position.z == Approx(-1.1));

    const Chauffeur chauffeur(car);
    wreck_driver* restored = chauffeur.driver.get();
    const auto driver = test::read_bytes(folder + "jump.driver");
    REQUIRE(wreck_driver_restore(restored, driver.data(), driver.size()) == WRECK_OK);
    CHECK(chauffeur.reached() == 1);
    wreck_drive_controls controls;
    REQUIRE(wreck_driver_get_controls(restored, &controls, sizeof controls) == WRECK_OK);
    CHECK(controls.gear == 1);
    CHECK(controls.steering > 0);

    // Only its memory of the post, a little to the left, makes it aim off the road ahead.
    const wreck_waypoint ahead{{0, 0, 40}};
    const wreck_transform pose = to_c(Pose{});
    wreck_driver_status status;
    REQUIRE(wreck_driver_set_path(restored, &ahead, 1, sizeof ahead, WRECK_PATH_STOP) == WRECK_OK);
    REQUIRE(wreck_driver_update(restored, &pose, nullptr, 0, 0, tick) == WRECK_OK);
    REQUIRE(wreck_driver_get_status(restored, &status, sizeof status) == WRECK_OK);
    CHECK(status.aim.x < -0.5F);

    // The throttle still holds: 205 N m at the limiter, from an engine at half health.
    const wreck_chassis chassis = car.chassis();
    const wreck_ground ground = car.ground();
    REQUIRE(wreck_drive_step(car.drive.get(), &chassis, &ground, tick) == WRECK_OK);
    CHECK(car.status().motor_torque == Approx(205 * 0.625));
}

TEST_CASE("saved state that is cut, altered or another's is refused whole") {
    Car car;
    Chauffeur chauffeur(car);
    const auto bytes = car.saved();
    chauffeur.run(30);
    const auto before = car.saved();
    const auto restore = [&](const std::vector<std::byte>& from, size_t size) {
        return wreck_drive_restore(car.drive.get(), from.data(), size);
    };
    for (size_t i = 0; i < bytes.size(); ++i) {
        auto altered = bytes;
        altered[i] ^= std::byte{0x10};
        const wreck_result expected =
            i < sizeof(Magic) ? WRECK_ERROR_WRONG_FORMAT : WRECK_ERROR_CORRUPT;
        REQUIRE(restore(altered, altered.size()) == expected);
        REQUIRE(restore(bytes, i) == expected);
    }
    // A sound checksum does not vouch for the numbers.
    FileHeader header{};
    std::memcpy(&header, bytes.data(), sizeof header);
    const size_t records =
        sizeof header + header.chunk_count * sizeof(ChunkEntry) + sizeof(uint64_t);
    const auto restore_resealed = [&](std::vector<std::byte> altered) {
        header.checksum = container_checksum(header, std::span(altered).subspan(sizeof header));
        std::memcpy(altered.data(), &header, sizeof header);
        return restore(altered, altered.size());
    };
    for (size_t at = records; at < bytes.size(); at += 4) {
        auto altered = bytes;
        std::memcpy(&altered[at], &not_a_number, 4);
        REQUIRE(restore_resealed(altered) == WRECK_ERROR_CORRUPT);
    }
    ++header.version;
    CHECK(restore_resealed(bytes) == WRECK_ERROR_NEWER_VERSION);
    Design four_gears;
    four_gears.settings.gear_count = 4;
    CHECK(restore(Car(four_gears).saved(), bytes.size()) == WRECK_ERROR_WRONG_ASSET);
    CHECK(restore(chauffeur.saved(), bytes.size()) == WRECK_ERROR_WRONG_FORMAT);
    CHECK(car.saved() == before);
}

TEST_CASE("the driver laps a loop round a post, in every engine's space") {
    Car car{Design(GENERATE(range(0U, 4U)))};
    Chauffeur chauffeur(car);
    chauffeur.run(2100);
    CHECK(chauffeur.reached() > 5);
    CHECK(chauffeur.nearest_to_post > 2 + 0.92F);
}

TEST_CASE("the driver refuses bad paths, poses and vehicles") {
    Car car;
    Chauffeur chauffeur(car);
    chauffeur.run(10);
    const auto before = chauffeur.saved();
    wreck_driver* driver = chauffeur.driver.get();
    std::vector<wreck_waypoint> path(257);
    const auto set = [&](size_t count, uint32_t ending) {
        return wreck_driver_set_path(driver, path.data(), count, sizeof path[0], ending);
    };
    CHECK(set(257, WRECK_PATH_STOP) == WRECK_ERROR_FULL);
    CHECK(set(2, 3) == WRECK_ERROR_OUT_OF_RANGE);
    path[1].position.x = not_a_number;
    CHECK(set(2, WRECK_PATH_STOP) == WRECK_ERROR_NOT_FINITE);
    const wreck_transform zeroed{};
    CHECK(wreck_driver_update(driver, &zeroed, nullptr, 0, 0, tick) == WRECK_ERROR_OUT_OF_RANGE);
    wreck_probe probe;
    CHECK(wreck_driver_read_probes(driver, &probe, 1, sizeof probe) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
    CHECK(chauffeur.saved() == before);
    REQUIRE(set(1, WRECK_PATH_STOP) == WRECK_OK);
    CHECK(wreck_driver_restore(driver, before.data(), before.size()) == WRECK_ERROR_WRONG_ASSET);

    Design trailer;
    for (wreck_drive_wheel& wheel : trailer.wheels) wheel.steered = 0;
    CHECK(wreck_driver_create(Car(trailer).drive.get(), nullptr, &driver) ==
          WRECK_ERROR_NOT_AVAILABLE);
}
