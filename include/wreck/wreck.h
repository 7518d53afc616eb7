/* wreck: vehicle damage. This header includes the whole damage runtime; core.h has the conventions.
 *
 *     wreck_asset_load(bytes, byte_count, NULL, &asset);
 *     wreck_vehicle_create(asset, NULL, &car);
 *     ... then every tick:
 *     wreck_vehicle_add_contacts(car, contacts, count, sizeof(wreck_contact));
 *     wreck_vehicle_update(car, seconds);
 *     wreck_vehicle_write_vertices(car, &target);
 */
#ifndef WRECK_WRECK_H
#define WRECK_WRECK_H

#include "asset.h"
#include "core.h"
#include "draws.h"
#include "effects.h"
#include "mask.h"
#include "paint.h"
#include "parts.h"
#include "rays.h"
#include "source.h"
#include "state.h"
#include "vehicle.h"

#endif
