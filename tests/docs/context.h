/* What the docs' code takes as given: the reader's own variables and functions. */
#include <stdio.h>
#include <stdlib.h>
#include <wreck/cook_prop.h>
#include <wreck/driver.h>
#include <wreck/haptics.h>
#include <wreck/wreck.h>
#ifdef __cplusplus
#include <wreck/wreck.hpp>
#endif

extern wreck_asset* asset;
extern wreck_vehicle *car, *vehicle;
extern wreck_contact* contacts;
extern wreck_vertex_target target;
extern void* bytes;
extern size_t byte_count, count;
extern float seconds;

extern wreck_drive* drive;
extern wreck_drive_controls controls;
extern wreck_chassis chassis;
extern wreck_ground ground;
extern wreck_haptics* mixer;
extern wreck_touch touch;
extern wreck_event* events;

extern wreck_sender* sender;
extern wreck_receiver* receiver;
extern wreck_recorder* recorder;
extern wreck_vehicle* replica;
extern wreck_motion motion;
extern double now;
extern char packet[1200], reply[WRECK_ACKNOWLEDGEMENT_SIZE];
extern const void* asset_file;
extern size_t size, reply_size, asset_file_size;
void send_unreliably(const void* data, size_t data_size);
