#include "tools/sample/car.hpp"

#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {

cook::Model make_car() {
    Assembly car;
    add_panels(car);
    add_nose(car);
    add_tail(car);
    add_shell(car);
    add_fittings(car);
    add_wheels(car);
    add_engine_bay(car);
    add_underside(car);
    add_interior(car);

    cook::Model model = std::move(car).finish();
    model.mass = 1500;
    model.cabin = Bounds{{-0.7F, cabin_floor_y, -1.0F}, {0.7F, 1.25F, station::hood_rear}};
    model.components[WRECK_COMPONENT_ENGINE] = engine_center;
    model.components[WRECK_COMPONENT_RADIATOR] = radiator_center;
    model.components[WRECK_COMPONENT_GEARBOX] = gearbox_center;
    model.components[WRECK_COMPONENT_STEERING] = steering_box_center;
    return model;
}

}  // namespace wreck::sample
